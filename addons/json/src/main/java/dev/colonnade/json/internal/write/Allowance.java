package dev.colonnade.json.internal.write;

import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.json.internal.Limits;
import dev.colonnade.json.internal.Wording;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Stops a write that passes the reader's limits on a whole file. */
final class Allowance {
  private long bytes;
  private long values;

  Allowance(int entities) {
    require(entities, Limits.ENTITIES, "entities");
  }

  /** Counts one component or edge. */
  void spend(DynamicType type) {
    values += 1 + type.fields().size();
    require(values, Limits.VALUES, "components, edges and fields");
  }

  OutputStream counting(OutputStream target) {
    return new FilterOutputStream(target) {
      @Override
      public void write(byte[] buffer, int offset, int length) throws IOException {
        bytes += length;
        require(bytes, Limits.BYTES, "bytes");
        out.write(buffer, offset, length);
      }
    };
  }

  private static void require(long count, long limit, String unit) {
    if (count > limit) {
      throw new IllegalStateException(
          "Cannot write this world: a scene holds at most %s %s. Use a save."
              .formatted(Wording.count(limit), unit));
    }
  }
}
