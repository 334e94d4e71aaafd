package everything;

import dev.colonnade.*;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Every kind of declaration, field and parameter. */
public final class Everything implements Supplier<String> {
  public Everything() {}

  public enum Mood { CALM, @FormerName("CROSS") ANGRY }
  public record Vec2(float x, @FormerName("height") float y) {}
  public record Pair<A, B>(A first, B second) {}

  public static final class Words implements Codec<List<String>> {
    public Words() {}
    @Override public void write(List<String> value, DataOutput out) throws IOException { out.writeUTF(String.join(" ", value)); }
    @Override public List<String> read(DataInput in) throws IOException { return List.of(in.readUTF().split(" ")); }
  }

  @Component public record Position(float x, float y) {}
  @Component @FormerName("Speed") public record Velocity(float x, float y) {}
  @Component(name = "HP") public record Health(int points) {}
  @Component public record Frozen() {}
  @Component(enableable = true) public record Stunned(int ticks) {}
  @Component(shared = true) public record Material(String name) {}
  @Component public record Body(@FormerName("place") Vec2 at, Mood mood, Entity owner, Pair<Vec2, Pair<Mood, String>> extra) {}
  @Component public record Notes(@SaveWith(Words.class) List<String> words, @Transient int[][] grid, @Transient @ByReference Vec2 pin) {}
  @Component @Transient public record Script(Consumer<? super GameCommands> action, GameWorld home) {}
  @Singleton public record Score(@Default("7") int points, @Default("ANGRY") Mood mood) {}
  @Relation(exclusive = true) public record Targeting(float threat) {}
  @Relation(exclusive = true, cascade = true) public record Docked() {}
  @Relation public record Likes(int targets) {}
  @Relation public record Knows() {}
  @Component public record Badge(@IndexKey long id, @IndexKey Pair<Mood, String> rank, int stars) {}
  @WorldEvent public record Hit(Entity target, Vec2 at, List<String> words) {}
  @WorldEvent public record Ping() {}

  @Bundle public record Motion(Position position, Velocity velocity) {}
  @Bundle public record Ship(Motion motion, Health health, Material material) {}
  @Bundle public record Ice(Frozen frozen) {}

  @Schema({Motion.class, Frozen.class}) public interface Base {}

  @Schema({Base.class, Ship.class, Ice.class, Stunned.class, Body.class, Notes.class, Script.class, Score.class,
      Targeting.class, Docked.class, Likes.class, Knows.class, ChildOf.class, Badge.class, Hit.class, Ping.class})
  public interface Game {}

  public interface Placed<P> { Entity entity(); P position(); }

  @Query(without = Frozen.class, anyOf = {Velocity.class, Knows.class})
  public interface Mover extends Placed<Position> {
    @Maybe HealthRef health();
    @Maybe Material material();
    @Maybe TargetingView targeting();
    @Maybe ChildOfView parent();
    default String summary(MoverQuery all) { return position() + " of " + all.count(); }
  }

  private final List<Object> log = new ArrayList<>();

  @ForEach(without = Frozen.class, parallel = true)
  static void move(PositionRef p, Velocity v, Time time, BaseCommands commands) {
    p.set(p.x() + v.x() * time.delta(), p.y() + v.y() * time.delta());
  }

  @ForEach(with = Position.class)
  void inspect(Entity e, @Maybe Health h, @Maybe Stunned s, @Maybe BodyRef b, @Maybe Material m, @Maybe MaterialView mv,
      @Maybe TargetingView t, @Maybe ChildOfView c, @Maybe DockedView d, Score score, ScoreRef total) {
    total.points(score.points() + (h == null ? 0 : h.points()));
    log.add((m == null ? "-" : m.name() + mv.name()) + (t == null ? "" : t.threat()) + (c == null ? "" : "child"));
  }

  @Run
  void report(MoverQuery movers, GameWorld world, GameCommands commands, ScoreView score, Time time, BadgeIndex badges) {
    for (Mover mover : movers) {
      log.add(mover.summary(movers));
    }
    log.add(score.get());
  }

  @Override
  public String get() {
    GameWorld world = GameWorld.create();
    Motion motion = new Motion(new Position(1, 2), new Velocity(10, 20));
    Entity ship = world.spawn(new Ship(motion, new Health(5), new Material("steel")));
    Entity rock = world.spawn(motion);
    world.add(rock, new Ice(new Frozen()));
    world.addTargeting(ship, rock, 0.5f);
    world.attach(ship, rock);
    world.addBody(rock, 3, 4, Mood.CALM, ship, 5, 6, Mood.ANGRY, "deep");
    world.bodyRef(rock).at(new Vec2(8, 9));
    world.hpRef(ship).points(6);
    try (Schedule schedule =
        Schedule.of(world, EverythingSystems.move(), EverythingSystems.inspect(this), EverythingSystems.report(this))) {
      schedule.tick(1);
    }
    log.add(world.getBody(rock).at());
    log.add(world.getBody(rock).extra().second());
    return log.stream().map(Object::toString).sorted().toList().toString();
  }
}
