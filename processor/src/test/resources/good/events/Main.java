import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.*;
import java.io.*;
import java.util.ArrayList;
import java.util.List;

/** Events of every shape, from the world and from buffers. */
public final class Main implements Runnable {
  enum Mood { CALM, ANGRY }
  record Vec2(@Default("1") float x, @FormerName("x") float y) {}
  record Label(String string) {}
  record Four<T>(T a, T b, T c, T d) {
    static <T> Four<T> of(T value) { return new Four<>(value, value, value, value); }
  }

  @Component record Health(int points) {}
  @WorldEvent record Hit(Entity target, int amount) {
    Hit { if (amount < 0) throw new IllegalArgumentException(); amount = Math.min(amount, 99); }
  }
  @WorldEvent record Ping() {}
  @WorldEvent(name = "Sample") record Kinds(boolean on, char letter, long large, double fine, Mood mood, String text,
      Vec2 at, @ByReference Vec2 pin, List<String> words, Health health) {}
  @WorldEvent record Wide(Four<Four<Four<Four<Entity>>>> all) {}
  /** Its fields have names that only a cursor would mind. */
  @WorldEvent record Echo(int get, Label to, Object equals, int sink, int event, @ByReference Echo set) {}
  @WorldEvent record Chain(@ByReference Chain cause) {}

  @Schema({Health.class, Hit.class}) interface Base {}
  @Schema({Base.class, Ping.class, Kinds.class, Wide.class, Echo.class, Chain.class}) interface Game {}

  @ForEach(parallel = true)
  static void strike(Entity entity, Health health, BaseCommands commands) {
    commands.emitHit(entity, health.points());
  }

  private final GameWorld world = GameWorld.create();
  private final Entity e = world.spawn();
  private final List<Object> heard = new ArrayList<>();

  @Override
  public void run() {
    world.onEmitHit(heard::add);
    world.onEmitPing(heard::add);
    world.onEmitSample(heard::add);
    world.onEmitWide(heard::add);
    world.onEmitEcho(heard::add);
    world.onEmitChain(heard::add);

    List<Object> expected = emitAll(world);
    assertThat(heard).isEmpty();
    world.sync();
    assertHeard(expected);
    emitAll(world.commands());
    world.apply();
    assertHeard(expected);

    world.addHealth(e, 5);
    try (Schedule schedule = Schedule.of(world, MainSystems.strike())) {
      schedule.tick(1);
    }
    assertHeard(List.of(new Hit(e, 5)));

    assertThatNullPointerException().isThrownBy(() -> world.emit((Ping) null)).withMessageContaining("Ping");
    assertThatNullPointerException().isThrownBy(() -> world.emitHit(null, 1)).withMessageContaining("Hit.target");
    assertThatIllegalArgumentException().isThrownBy(() -> world.emitHit(e, -1));
    world.sync();
    assertHeard(List.of());

    // A reference in an event asks for no codec.
    try {
      world.save(OutputStream.nullOutputStream());
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private List<Object> emitAll(GameChanges to) {
    Vec2 pin = new Vec2(7, 8);
    Kinds kinds = new Kinds(true, 'c', 3, 4, Mood.ANGRY, null, new Vec2(5, 6), pin, List.of("word"), new Health(9));
    Wide wide = new Wide(Four.of(Four.of(Four.of(Four.of(e)))));
    Chain root = new Chain(null);
    to.emit(new Hit(e, 1));
    to.emitHit(Entity.NONE, 500);
    to.emit(new Ping());
    to.emitPing();
    to.emit(kinds);
    to.emitSample(true, 'c', 3, 4, Mood.ANGRY, null, 5, 6, pin, List.of("word"), 9);
    to.emit(wide);
    to.emitEcho(1, "two", 3, 4, 5, null);
    to.emitChain(root);
    return List.of(new Hit(e, 1), new Hit(Entity.NONE, 99), new Ping(), new Ping(), kinds, kinds, wide,
        new Echo(1, new Label("two"), 3, 4, 5, null), new Chain(root));
  }

  private void assertHeard(List<Object> expected) {
    assertThat(heard).isEqualTo(expected);
    heard.clear();
  }
}
