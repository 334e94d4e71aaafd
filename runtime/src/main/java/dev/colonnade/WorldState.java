package dev.colonnade;

import dev.colonnade.internal.util.FileCalls;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The part of a {@link World} that copies, compares and saves its whole state: entities, row order,
 * the handle allocator, values, enable bits, edges, singletons and time. Every method here is a
 * sync point.
 *
 * <p>A copy leaves out the commands that wait in buffers, and counts the handles set aside for
 * their spawns as used up. So it may go on to issue other handles than the original.
 */
public interface WorldState {
  /**
   * Copies the world. References are copied shallowly.
   *
   * @return the copy
   */
  Checkpoint checkpoint();

  /**
   * Copies the world over an earlier checkpoint, without allocating once that is large enough.
   *
   * @param checkpoint a checkpoint of this world
   * @throws IllegalStateException if the checkpoint is being saved
   */
  void checkpointInto(Checkpoint checkpoint);

  /**
   * Puts the world back as it was. Hooks hear of the changes that were pending, but only those of
   * {@link World#onRestore} hear of the restore. This voids every buffer's commands. Queries,
   * indexes and schedules keep working, and the checkpoint can be restored again.
   *
   * @param checkpoint a checkpoint of this world
   */
  void restore(Checkpoint checkpoint);

  /**
   * {@return a 64-bit hash of all that a save would hold} It is the same on every JDK and machine,
   * and after a save has been loaded with the same schema. All NaNs count as one value, and {@code
   * -0.0} differs from {@code 0.0}. It finds accidents, and is no defence against forgery.
   *
   * @throws IllegalStateException if the world holds a value of a type with a reference field that
   *     is not a String and has neither {@link SaveWith} nor {@link Transient}
   * @throws java.io.UncheckedIOException if a {@link Codec} fails
   */
  long checksum();

  /**
   * {@return the first difference in what {@link #checksum} covers, or nothing} Entities are
   * compared in handle order; then come singletons, time, row order and the handle allocator. A
   * reference without a codec is compared by {@code equals}. This is a sync point of both worlds.
   *
   * @param other a world of the same schema
   * @throws java.io.UncheckedIOException if a {@link Codec} fails
   */
  Optional<Difference> diff(World other);

  /**
   * Writes the world, without what is {@link Transient}.
   *
   * @param out receives the save, and is flushed but not closed
   * @throws IOException if the stream or a {@link Codec} fails
   * @throws IllegalStateException before a byte is written, for a reference field that {@link
   *     #checksum} refuses
   */
  void save(OutputStream out) throws IOException;

  /**
   * Saves to a file, which is replaced in one step once all bytes have reached the disk. A failure
   * or a crash leaves the old file whole. An interrupt does not stop it, and stays set.
   *
   * @param file a file in a directory that exists, or a link to one
   * @throws IOException if the file is read-only or not a regular file, or if the file system or a
   *     {@link Codec} fails
   * @throws IllegalStateException as {@link #save(OutputStream)} does
   */
  void save(Path file) throws IOException;

  /**
   * Loads a save with {@link LoadOptions#strict}; see {@link #load(InputStream, LoadOptions)}.
   *
   * @param in gives the save
   * @throws IOException if the save is refused, which leaves the world as it was
   */
  default void load(InputStream in) throws IOException {
    load(in, LoadOptions.strict());
  }

  /**
   * Replaces the world's state with a save's, and voids every buffer's commands. First the old
   * world is {@linkplain World#clear cleared} and its hooks run, again if they spawn. Then the save
   * takes its place, and hooks hear of each component and edge that arrived, in handle order.
   * Queries, schedules and checkpoints keep working.
   *
   * @param in gives the save, and is neither closed nor read past the save's end
   * @param options what to do with data that the schema can no longer hold
   * @throws IOException if the stream fails, or the save is truncated, damaged, of a newer format,
   *     or holds data that would be lost; the world is then as it was
   */
  void load(InputStream in, LoadOptions options) throws IOException;

  /**
   * Loads a file with {@link LoadOptions#strict}; see {@link #load(InputStream, LoadOptions)}.
   *
   * @param file holds the save
   * @throws IOException if the save is refused, which leaves the world as it was
   */
  default void load(Path file) throws IOException {
    load(file, LoadOptions.strict());
  }

  /**
   * Loads a file; see {@link #load(InputStream, LoadOptions)}.
   *
   * @param file holds the save
   * @param options what to do with data that the schema can no longer hold
   * @throws IOException if the save is refused, which leaves the world as it was
   */
  default void load(Path file, LoadOptions options) throws IOException {
    try (InputStream in = FileCalls.read(file)) {
      load(in, options);
    }
  }

  /**
   * Merges a save with {@link LoadOptions#strict}; see {@link #merge(InputStream, LoadOptions)}.
   *
   * @param in gives the save
   * @return the new entities, in the order of the handles that they were saved with
   * @throws IOException if the save is refused, which leaves the world as it was
   */
  default EntityList merge(InputStream in) throws IOException {
    return merge(in, LoadOptions.strict());
  }

  /**
   * Adds a save's entities and edges to the world, as for a level or a prefab. They get new
   * handles, and their entity fields follow; a field that named no living entity of the save
   * becomes {@link Entity#NONE}. A handle inside a {@link Codec}'s value is not changed. The
   * world's singletons, time and buffers stay. Hooks hear of what arrived, in handle order.
   *
   * @param in gives the save, and is neither closed nor read past the save's end
   * @param options what to do with data that the schema can no longer hold
   * @return the new entities, in the order of the handles that they were saved with
   * @throws IOException as {@link #load(InputStream, LoadOptions)} does; the world is then as it
   *     was
   */
  EntityList merge(InputStream in, LoadOptions options) throws IOException;

  /**
   * Merges a file with {@link LoadOptions#strict}; see {@link #merge(InputStream, LoadOptions)}.
   *
   * @param file holds the save
   * @return the new entities, in the order of the handles that they were saved with
   * @throws IOException if the save is refused, which leaves the world as it was
   */
  default EntityList merge(Path file) throws IOException {
    return merge(file, LoadOptions.strict());
  }

  /**
   * Merges a file; see {@link #merge(InputStream, LoadOptions)}.
   *
   * @param file holds the save
   * @param options what to do with data that the schema can no longer hold
   * @return the new entities, in the order of the handles that they were saved with
   * @throws IOException if the save is refused, which leaves the world as it was
   */
  default EntityList merge(Path file, LoadOptions options) throws IOException {
    try (InputStream in = FileCalls.read(file)) {
      return merge(in, options);
    }
  }
}
