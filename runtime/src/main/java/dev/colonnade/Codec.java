package dev.colonnade;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Saves and loads the values of a reference field; see {@link SaveWith}. It is never given null.
 * Equal values must give equal bytes, because checksums use them too. One instance serves a field
 * in every world, so it must keep no state if worlds run on several threads.
 *
 * @param <T> the field's type
 */
public interface Codec<T> {
  /**
   * Writes one value.
   *
   * @param value the value
   * @param out receives its bytes
   * @throws IOException to fail the save
   */
  void write(T value, DataOutput out) throws IOException;

  /**
   * Reads one value.
   *
   * @param in holds exactly the bytes that {@link #write} wrote
   * @return the value
   * @throws IOException to refuse the save
   */
  T read(DataInput in) throws IOException;
}
