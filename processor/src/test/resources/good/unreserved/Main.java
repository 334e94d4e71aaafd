import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.*;

/** A program without events or keys may use the names that those bring. */
public final class Main implements Runnable {
  @Component record Foo(EVENT event, @Default("LOCKED") names.KEYED.State state) {}
  @Component record Event(FooIndex index) {}
  @Component record BiConsumer(int x) {}
  @Singleton record Last(@Default("END") EVENT event, @Default("LOCKED") names.KEYED.State state) {}
  @Schema({Foo.class, Event.class, BiConsumer.class, Last.class}) interface Game {}

  @Override
  public void run() {
    GameWorld world = GameWorld.create();
    Entity e = world.spawn();
    world.addFoo(e, EVENT.END, names.KEYED.State.OPEN);
    assertThat(world.getFoo(e)).isEqualTo(new Foo(EVENT.END, names.KEYED.State.OPEN));
    assertThat(world.getLast()).isEqualTo(new Last(EVENT.END, names.KEYED.State.LOCKED));
  }
}
