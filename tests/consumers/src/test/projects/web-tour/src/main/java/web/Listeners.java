package web;

import static web.Check.*;
import static web.Game.ship;

import dev.colonnade.*;
import java.util.*;
import web.Game.*;

/** Hooks of every kind, and indexes. */
final class Listeners {
  private final GameWorld world = GameWorld.create();
  private final List<String> heard = new ArrayList<>();

  static void check() {
    new Listeners().componentsAndEdges();
    new Listeners().writes();
    new Listeners().queriesAndEvents();
    new Listeners().failures();
    new Listeners().indexes();
  }

  private void componentsAndEdges() {
    Subscription adds = world.onAddHealth((entity, value) -> heard.add("add " + value.points()));
    world.onReplaceHealth((entity, old, value) -> heard.add("replace " + old.points()));
    world.onRemoveHealth((entity, old) -> heard.add("remove " + old.points()));
    world.onReplaceChases((source, target, old, value) -> heard.add("chase " + value.speed()));
    world.onAttach((child, parent, edge) -> heard.add("attach"));
    world.onDetach((child, parent, edge) -> heard.add("detach"));
    Entity ship = world.spawn(ship(0, 1));
    Entity turret = world.spawn();
    world.addHealth(ship, 2);
    world.attach(turret, ship);
    world.addChases(turret, ship, 1);
    world.addChases(turret, ship, 2);
    world.detach(turret);
    world.destroy(ship);
    expect("add 1", "replace 1", "attach", "chase 2", "detach", "remove 2");
    adds.close();
    world.spawn(ship(0, 3));
    expect();
  }

  private void writes() {
    Entity ship = world.spawn(ship(0, 1));
    world.sync();
    world.onChangePosition((entity, old, value) -> heard.add("at " + (int) value.x()));
    world.onChangeScore((old, value) -> heard.add("score " + value.points()));
    new MoverQuery(world).forEach(mover -> mover.position().x(4));
    expect("at 4");
    world.setPosition(ship, 4, 0);
    world.scoreRef().points(6);
    expect("score 6");
    world.setPosition(ship, 5, 0);
    expect("at 5");
  }

  private void queriesAndEvents() {
    MoverQuery movers = new MoverQuery(world);
    movers.onEnter((entity, mover) -> heard.add("enter " + mover.health().points()));
    movers.onExit((entity, mover) -> heard.add("exit " + mover.health().points()));
    world.onEmitHit(hit -> world.commands().addHealth(hit.target(), hit.amount()));
    Entity ship = world.spawn(ship(0, 1));
    world.commands().emitHit(ship, 9);
    world.apply();
    world.add(movers, new Frozen());
    world.removeFrozen(ship);
    world.destroy(ship);
    expect("enter 1", "exit 9", "enter 9", "exit 9");

    world.onRestore(() -> heard.add("restored"));
    world.restore(world.checkpoint());
    expect("restored");
  }

  private void failures() {
    for (String name : List.of("first", "second")) {
      world.onEmitHit(
          hit -> {
            heard.add(name);
            throw new IllegalStateException(name);
          });
    }
    world.emit(new Hit(Entity.NONE, 1));
    refused("first", world::sync);
    expect("first", "second");
  }

  private void indexes() {
    PilotIndex pilots = new PilotIndex(world);
    EntityList all = new EntityList();
    for (int i = 0; i < 100; i++) {
      all.add(world.spawn());
      world.add(all.get(i), new Pilot(Long.MAX_VALUE - i, "p" + i % 10, new Cell(i % 50, 1)));
    }
    Checkpoint before = world.checkpoint();
    world.setPilot(all.get(3), new Pilot(0, null, new Cell(0, 0)));
    world.destroy(all.get(13));
    equal(pilots.countByName("p3"), 8);
    equal(pilots.firstByName(null), all.get(3));
    world.restore(before);
    equal(pilots.firstById(Long.MAX_VALUE - 3), all.get(3));
    inOrder(pilots.allByCell(new Cell(13, 1)), all.get(13), all.get(63));
  }

  private void expect(Object... calls) {
    world.sync();
    inOrder(heard, calls);
    heard.clear();
  }
}
