package dev.colonnade.tests.model.access;

import dev.colonnade.Subscription;
import dev.colonnade.tests.model.schema.ArenaWorld;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A place to listen.
 *
 * @param subject a {@link Topic}, {@link Stored}, {@link Selection} or {@link Signal}, as the sound
 *     needs; null for a restore
 * @param copy tells apart hooks that listen to the same thing
 */
public record Ear(Sound sound, Object subject, int copy) {
  public enum Sound {
    /** An add, a replace or a remove. */
    STRUCTURE,
    WRITE,
    ENTRY,
    EXIT,
    EVENT,
    RESTORE
  }

  /** One of each. */
  public static List<Ear> all() {
    return Stream.of(Sound.values()).flatMap(sound -> all(sound).stream()).toList();
  }

  public static List<Ear> all(Sound sound) {
    List<?> subjects =
        switch (sound) {
          case STRUCTURE -> Topic.all();
          case WRITE -> Stored.all();
          case ENTRY, EXIT -> List.of(Selection.values());
          case EVENT -> List.of(Signal.values());
          case RESTORE -> Collections.singletonList(null);
        };
    return subjects.stream().map(subject -> new Ear(sound, subject, 0)).toList();
  }

  public Ear second() {
    return new Ear(sound, subject, 1);
  }

  /** Registers the hooks. The listener also gets the cursor of an entry or exit, or else null. */
  public List<Subscription> subscribe(
      ArenaWorld world, Probes probes, BiConsumer<Call, Visit> listener) {
    Consumer<Call> plain = call -> listener.accept(call, null);
    return switch (sound) {
      case STRUCTURE -> ((Topic) subject).subscribe(world, plain);
      case WRITE -> List.of(((Stored) subject).watch(world, plain));
      case ENTRY ->
          List.of(
              probes
                  .get((Selection) subject)
                  .onEnter()
                  .apply((entity, it) -> listener.accept(new Call(entity, null, it.row()), it)));
      case EXIT ->
          List.of(
              probes
                  .get((Selection) subject)
                  .onExit()
                  .apply((entity, it) -> listener.accept(new Call(entity, it.row(), null), it)));
      case EVENT -> List.of(((Signal) subject).subscribe(world, plain));
      case RESTORE -> List.of(world.onRestore(() -> plain.accept(null)));
    };
  }
}
