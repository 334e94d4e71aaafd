package dev.colonnade;

import dev.colonnade.internal.util.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * A copy of a world in memory, made by {@link WorldState#checkpoint()}. Only that world can restore
 * it, and any thread can save it.
 */
public interface Checkpoint {
  /** {@return the world's time when the copy was made} */
  Time time();

  /**
   * {@return about how much memory it holds} That is its arrays, spare room included, and the
   * objects around them, but not the objects behind its references. It includes about a kilobyte
   * for each table, which it would hold alone if the world dropped that. Call this on the world's
   * thread. It costs a pass over the tables, and none over rows.
   */
  long bytes();

  /**
   * Writes what {@link WorldState#save(OutputStream)} would have written when the copy was made,
   * provided that the objects behind its references have not changed.
   *
   * <p>Any thread may call this while the world runs on. Meanwhile the checkpoint may be restored,
   * but {@link WorldState#checkpointInto} throws for it.
   *
   * @param out receives the save, and is flushed but not closed
   * @throws IOException if the stream or a {@link Codec} fails
   * @throws IllegalStateException if the checkpoint is being refilled, or for a reference field
   *     that cannot be saved
   */
  void save(OutputStream out) throws IOException;

  /**
   * Saves to a file, which is replaced in one step; see {@link #save(OutputStream)}.
   *
   * @param file a file in a directory that exists, or a link to one
   * @throws IOException as {@link WorldState#save(Path)} does
   */
  void save(Path file) throws IOException;

  /**
   * Saves several worlds to one file, which is replaced in one step, so that a crash cannot lose or
   * double what has moved between them. To read it, open it as a stream and {@linkplain
   * WorldState#load(java.io.InputStream) load} each world from that, in the same order. Loading the
   * path itself gives only the first.
   *
   * @param file a file in a directory that exists, or a link to one
   * @param checkpoints one or more, each written as by {@link #save(OutputStream)}
   * @throws IOException as {@link WorldState#save(Path)} does
   */
  static void saveAll(Path file, List<Checkpoint> checkpoints) throws IOException {
    Objects.requireNonNull(file, "The path is null.");
    if (Objects.requireNonNull(checkpoints, "The list is null.").isEmpty()) {
      throw new IllegalArgumentException(
          "There is no checkpoint to save. Pass one for each world.");
    }
    AtomicFile.replace(
        file,
        out -> {
          for (Checkpoint checkpoint : checkpoints) {
            Objects.requireNonNull(checkpoint, "A checkpoint is null.").save(out);
          }
        });
  }
}
