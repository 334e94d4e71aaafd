package dev.colonnade.spi.base;

import dev.colonnade.CommandStats;
import dev.colonnade.Commands;
import dev.colonnade.internal.command.Buffer;
import dev.colonnade.internal.command.Recorder;
import dev.colonnade.internal.command.RecorderOwner;
import dev.colonnade.internal.command.Sink;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.spi.ChangeSink;
import java.util.Objects;

/** The base of a generated buffer. */
public abstract class AbstractCommands extends AbstractChanges implements Commands {
  /**
   * Wraps a sink.
   *
   * @param sink what the world passed to its factory of commands; see also {@link
   *     dev.colonnade.spi.Unwrapping}
   */
  protected AbstractCommands(ChangeSink sink) {
    super((Sink) sink);
  }

  @Override
  public final void discard() {
    owner().discard();
  }

  @Override
  public final CommandStats stats() {
    return owner().stats();
  }

  @Override
  public final String toString() {
    return sink.catalog().name + "Commands[" + stats() + "]";
  }

  /** {@return the buffer behind a user's commands, which the given world may apply} */
  static Buffer bufferOf(Commands commands, WorldData world) {
    if (!(Objects.requireNonNull(commands, "The buffer is null.")
        instanceof AbstractCommands known)) {
      throw new IllegalArgumentException(
          "This buffer was not made by a world. Use world.commands() or world.createCommands().");
    }
    if (!(known.owner() instanceof Buffer buffer)) {
      throw new IllegalStateException(
          "A system's commands are applied by its schedule. Put a fence() after the system to see"
              + " their results sooner.");
    }
    if (buffer.data != world) {
      throw new IllegalArgumentException(
          "This buffer belongs to another world. Apply it to the world that created it.");
    }
    return buffer;
  }

  private RecorderOwner owner() {
    return sink instanceof Recorder recorder ? recorder.owner : (RecorderOwner) sink;
  }
}
