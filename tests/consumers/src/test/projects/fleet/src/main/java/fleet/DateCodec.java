package fleet;

import dev.colonnade.Codec;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.time.LocalDate;

public final class DateCodec implements Codec<LocalDate> {
  public DateCodec() {}

  @Override
  public void write(LocalDate date, DataOutput out) throws IOException {
    out.writeLong(date.toEpochDay());
  }

  @Override
  public LocalDate read(DataInput in) throws IOException {
    return LocalDate.ofEpochDay(in.readLong());
  }
}
