package dev.colonnade;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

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
}
