// Frozen with release 0.2.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.heard;
import static tour.Check.same;

import dev.colonnade.Checkpoint;
import dev.colonnade.Commands;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.Subscription;
import java.util.ArrayList;
import java.util.List;
import tour.data.Data.Hit;
import tour.data.Data.Mood;
import tour.data.Data.Shout;
import tour.data.Data.Sunset;
import tour.data.MoverQuery;
import tour.data.PhysicsSystems;
import tour.data.Vec;

/** Events, and the hooks for changes, queries and restores. */
final class Hooks {
  private final List<String> log = new ArrayList<>();
  private final GameWorld world = GameWorld.create();
  private final MoverQuery movers = new MoverQuery(world);
  private final Entity ship = world.spawn(Game.ship(3, 10, "red"));

  private Hooks() {}

  static void run() {
    new Hooks().events();
    new Hooks().changes();
    new Hooks().entriesAndExits();
    new Hooks().order();
    new Hooks().restores();
  }

  private void events() {
    Subscription hits =
        world.onEmitHit(hit -> log.add(hit.target().equals(ship) + " " + hit.amount()));
    world.onEmitDusk(dusk -> log.add("dusk"));
    world.onEmitShout(
        shout -> log.add(shout.from().y() + " " + shout.mood() + " " + shout.words()));

    for (GameChanges changes : List.of(world, world.commands(), world.createCommands())) {
      changes.emit(new Hit(ship, 1));
      changes.emitHit(Entity.NONE, 2);
      changes.emit(new Sunset());
      changes.emitDusk();
      changes.emit(new Shout(new Vec(1, 2), Mood.ANGRY, List.of("halt")));
      if (changes instanceof Commands buffer) {
        world.apply(buffer);
      }
      world.sync();
      heard(log, "true 1", "false 2", "dusk", "dusk", "2.0 ANGRY [halt]");
    }

    GameCommands budgeted = world.createCommands(1);
    budgeted.emitHit(ship, 3);
    budgeted.emitHit(ship, 4);
    world.apply(budgeted);
    hits.close();
    world.emitHit(ship, 5);
    world.sync();
    heard(log, "true 3");
  }

  private void changes() {
    world.sync();
    world.onChangeHealth((entity, old, value) -> log.add(old.points() + " to " + value.points()));
    world.onChangePosition((entity, old, value) -> log.add("x " + value.x()));
    world.onChangeTeam((entity, old, value) -> log.add(value.colour()));
    world.onChangeScore((old, value) -> log.add("score " + (value.points() - old.points())));

    world.setHealth(ship, 5, 100);
    world.healthRef(ship).points(4);
    world.scoreRef().points(9);
    world.addTeam(ship, "blue");
    world.setPosition(ship, 3, 0);
    world.sync();
    heard(log, "10 to 4", "score 2", "blue");

    movers.forEach(m -> m.position().x(4));
    world.sync();
    movers.get(ship).position().set(5, 0);
    world.sync();
    try (Schedule schedule = Schedule.of(world, PhysicsSystems.glide())) {
      schedule.tick(1);
    }
    heard(log, "x 4.0", "x 5.0", "x 6.0");
  }

  private void entriesAndExits() {
    movers.onEnter(
        (entity, m) ->
            log.add("enters at " + m.position().x() + " " + m.self().get().equals(entity)));
    movers.onExit((entity, m) -> log.add("leaves at " + m.position().x() + " " + m.shield()));
    new HunterQuery(world)
        .onExit((entity, h) -> log.add("gives up " + h.chases().speed() + " " + h.team().colour()));

    world.addFrozen(ship);
    world.setPosition(ship, 8, 0);
    world.removeFrozen(ship);
    Entity prey = world.spawn();
    world.addChases(ship, prey, 2);
    world.destroy(prey);
    world.sync();
    heard(log, "leaves at 3.0 null", "enters at 8.0 true", "gives up 2.0 red");
  }

  private void order() {
    world.onRemoveHealth((entity, old) -> log.add("remove"));
    world.onChangeHealth((entity, old, value) -> log.add("change"));
    world.onEmitHit(hit -> log.add("hit"));
    movers.onExit((entity, m) -> log.add("exit"));

    world.setHealth(ship, 0, 100);
    world.emitHit(ship, 7);
    world.destroy(ship);
    world.sync();
    heard(log, "hit", "change", "exit", "remove");
  }

  private void restores() {
    Checkpoint checkpoint = world.checkpoint();
    world.destroy(ship);
    movers.onEnter((entity, m) -> log.add("enters"));
    world.onRestore(() -> log.add("back to " + movers.count()));
    world.restore(checkpoint);
    heard(log, "back to 1");

    world.onRestore(() -> world.healthRef(ship).points(1));
    fails(IllegalStateException.class, () -> world.restore(checkpoint));
    same(world.getHealth(ship).points(), 10);
  }
}
