// Frozen with release 0.1.0. Never change this file.
package tour.data;

import dev.colonnade.Codec;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.UUID;

public final class UuidCodec implements Codec<UUID> {
  @Override
  public void write(UUID id, DataOutput out) throws IOException {
    out.writeUTF(id.toString());
  }

  @Override
  public UUID read(DataInput in) throws IOException {
    return UUID.fromString(in.readUTF());
  }
}
