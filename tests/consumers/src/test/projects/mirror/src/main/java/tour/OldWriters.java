package tour;

import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.SystemTask;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tour.Queries.Guarded;
import tour.Queries.Mover;
import tour.data.Data.Health;
import tour.data.Data.Position;
import tour.data.Data.Score;
import tour.data.Data.Shield;
import tour.data.Data.Team;
import tour.data.PhysicsSystems;

/**
 * Mirrors a world while the systems, queries and refs in the released tour's jar write to it. It is
 * in the tour's package, where most of those are visible.
 */
public final class OldWriters {
  @Schema(Game.class)
  interface Watched {}

  @Query
  interface Anything {}

  private static final int SHIPS = 3000;

  private final WatchedWorld world = WatchedWorld.create();
  private final MoverQuery movers = new MoverQuery(world);
  private final List<Entity> ships = new ArrayList<>();
  private final Map<String, Mirror<?>> mirrors =
      Map.of(
          "Position",
          new Mirror<Position>(
              world::onAddPosition, world::onChangePosition, world::onRemovePosition),
          "Health",
          new Mirror<Health>(world::onAddHealth, world::onChangeHealth, world::onRemoveHealth),
          "Shield",
          new Mirror<Shield>(world::onAddShield, world::onChangeShield, world::onRemoveShield),
          "Team",
          new Mirror<Team>(world::onAddTeam, world::onChangeTeam, world::onRemoveTeam));
  private Score score = world.getScore();
  private int scoreChanges;

  private OldWriters() {
    world.onChangeScore(
        (old, value) -> {
          Mirror.expect(old, score);
          score = value;
          scoreChanges++;
        });
    for (int i = 0; i < SHIPS; i++) {
      ships.add(world.spawn(Game.ship(i, 1 + i % 10, i % 2 == 0 ? "red" : "blue")));
    }
    ships.subList(0, 10).forEach(ship -> world.addShield(ship, 1));
    ships.subList(5, 15).forEach(world::addFrozen);
    world.sync();
  }

  public static void main(String[] args) {
    OldWriters writers = new OldWriters();
    writers.refs();
    writers.queries();
    writers.systems();
  }

  private void refs() {
    Entity ship = ships.get(0);
    step("a ref's field", () -> world.positionRef(ship).x(-1));
    step("a ref's set", () -> world.healthRef(ship).set(new Health(50)));
    step("a singleton's ref", () -> world.scoreRef().points(3));
    GameWorld released = world;
    step("set", () -> released.setPosition(ship, -2, 0));
    step("a shared add", () -> released.addTeam(ship, "green"));
  }

  private void queries() {
    step("a loop", this::loop);
    step("forEach", () -> movers.forEach(mover -> mover.position().y(2)));
    step(
        "a sorted walk",
        () ->
            movers
                .sortedBy(mover -> -mover.position().x())
                .forEach(mover -> mover.position().y(3)));
    step("get", () -> movers.get(ships.get(SHIPS - 1)).position().y(4));
    step("first", () -> movers.first().position().y(5));
    step("batches", this::batches);
    step("an optional ref", this::optionalRefs);
    step("a loop that changes its rows", this::loopThatChangesRows);
  }

  private void loop() {
    for (Mover mover : movers) {
      mover.position().y(1);
    }
  }

  private void batches() {
    for (MoverQuery.Batch batch : movers.batches()) {
      for (int row = batch.from(); row < batch.to(); row++) {
        batch.position().y()[row]++;
      }
    }
  }

  private void optionalRefs() {
    for (Guarded guarded : new GuardedQuery(world)) {
      if (guarded.shield() != null) {
        guarded.shield().power(2);
      }
    }
  }

  private void loopThatChangesRows() {
    for (Mover mover : movers) {
      if (mover.entity().index() % 100 == 0) {
        world.addStunned(mover.entity());
        mover.position().y(-1);
      }
    }
  }

  private void systems() {
    tick("a parallel system", PhysicsSystems.move());
    tick("a system's optional ref", RulesSystems.inspect(new Rules()));
    tick("a system's singleton", RulesSystems.tally());
    tick("a system's spawns", RulesSystems.launch());
    tick("a system's set", PhysicsSystems.count());
    step("wounds", () -> ships.subList(20, SHIPS).forEach(ship -> world.setHealth(ship, 0)));
    tick("a system's destroys", PhysicsSystems.bury());
    tick("a system that changes its rows", RulesSystems.spread());
  }

  private void tick(String route, SystemTask task) {
    try (Schedule schedule = Schedule.builder(world).add(task).workers(2).build()) {
      schedule.tick(1);
    }
    compare(route);
  }

  private void step(String route, Runnable write) {
    write.run();
    world.sync();
    compare(route);
  }

  /** Prints how many changes were heard, once every mirror has proved equal to the world. */
  private void compare(String route) {
    int changes = scoreChanges;
    scoreChanges = 0;
    Mirror.expect(score, world.getScore());
    for (ComponentType<?> type : world.componentTypes()) {
      Mirror<?> mirror = mirrors.get(type.name());
      if (mirror != null) {
        Mirror.expect(mirror.values, valuesOf(type));
        changes += mirror.changes;
        mirror.changes = 0;
      }
    }
    System.out.println(route + ": " + changes);
  }

  private Map<Entity, Object> valuesOf(ComponentType<?> type) {
    Map<Entity, Object> values = new HashMap<>();
    for (Entity entity : new AnythingQuery(world).entities()) {
      if (world.has(entity, type)) {
        values.put(entity, world.get(entity, type));
      }
    }
    return values;
  }
}
