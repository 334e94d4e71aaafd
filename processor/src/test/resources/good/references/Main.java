import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.*;
import java.util.List;
import java.util.Map;

/** Reference fields of awkward types, and systems on awkward classes. */
@SuppressWarnings({"deprecation", "rawtypes"})
public final class Main implements Runnable {
  static class Outer<T> { class Inner {} }

  @Component
  record Kept(List<String>[] lists, Map.Entry<?, ? super Long> entry, List raw, Outer<String>.Inner inner, byte[] bytes, Old old, Integer boxed) {}

  @Schema(Kept.class) interface Game {}

  interface Counter<T> {
    @ForEach void count(KeptView kept) throws IllegalStateException;
    default void count(Object other) { throw new AssertionError("Not the system"); }
  }

  @Override
  public void run() {
    GameWorld world = GameWorld.create();
    Kept kept = new Kept(null, Map.entry("a", 1L), List.of(), new Outer<String>().new Inner(), new byte[2], new Old(), null);
    Entity e = world.spawn();
    world.add(e, kept);
    List<Kept> seen = new java.util.ArrayList<>();
    Counter<String> counter = view -> seen.add(view.get());
    try (Schedule schedule = Schedule.of(world, CounterSystems.count(counter))) {
      schedule.tick(1);
    }
    assertThat(seen).containsExactly(kept);
  }
}
