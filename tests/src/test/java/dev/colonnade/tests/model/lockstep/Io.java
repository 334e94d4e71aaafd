package dev.colonnade.tests.model.lockstep;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Saves and loads in memory, where nothing should fail. */
final class Io {
  interface Call<T> {
    T call() throws IOException;
  }

  interface Saving {
    void save(OutputStream out) throws IOException;
  }

  private Io() {}

  static <T> T unchecked(Call<T> call) {
    try {
      return call.call();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static byte[] bytesOf(Saving saving) {
    return unchecked(
        () -> {
          ByteArrayOutputStream out = new ByteArrayOutputStream();
          saving.save(out);
          return out.toByteArray();
        });
  }
}
