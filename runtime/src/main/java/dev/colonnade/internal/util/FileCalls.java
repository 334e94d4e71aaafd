package dev.colonnade.internal.util;

import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Calls the file system on behalf of a user's path, which every failure then names. The thread's
 * interrupt flag is put aside during each call, because a channel that sees it closes itself.
 */
public final class FileCalls {
  /** Work on files that gives a result. */
  public interface Call<T> {
    T run() throws IOException;
  }

  /** Work on files that gives none. */
  public interface Action {
    void run() throws IOException;
  }

  private final Path file;
  private final String remedy;

  public FileCalls(Path file, String remedy) {
    this.file = file;
    this.remedy = remedy;
  }

  public static InputStream read(Path file) throws IOException {
    Objects.requireNonNull(file, "The path is null.");
    FileCalls calls = new FileCalls(file, "Give the path of a save that can be read.");
    return new FilterInputStream(calls.get(() -> Files.newInputStream(file))) {
      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        return calls.get(() -> in.read(into, offset, length));
      }
    };
  }

  /** {@return a stream into a file that stands in for the user's} */
  public OutputStream write(Path standIn) throws IOException {
    return new FilterOutputStream(get(() -> Files.newOutputStream(standIn))) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        run(() -> out.write(bytes, offset, length));
      }

      @Override
      public void close() throws IOException {
        run(out::close);
      }
    };
  }

  public void run(Action action) throws IOException {
    get(
        () -> {
          action.run();
          return true;
        });
  }

  public <T> T get(Call<T> call) throws IOException {
    boolean interrupted = Thread.interrupted();
    try {
      return call.run();
    } catch (IOException failure) {
      throw named(failure);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private IOException named(IOException failure) {
    String name = file.toString();
    String reason = failure.getMessage();
    if (failure instanceof FileSystemException known) {
      if (name.equals(known.getFile()) && known.getOtherFile() == null) {
        return failure;
      }
      reason = known.getReason();
    }
    IOException named;
    if (failure instanceof AccessDeniedException) {
      named = new AccessDeniedException(name, null, "Permission denied. " + remedy);
    } else if (failure instanceof NoSuchFileException) {
      named = new NoSuchFileException(name, null, "No such file or directory. " + remedy);
    } else {
      String cause = reason == null ? failure.getClass().getSimpleName() : reason;
      named = new FileSystemException(name, null, cause + ". " + remedy);
    }
    named.initCause(failure);
    return named;
  }
}
