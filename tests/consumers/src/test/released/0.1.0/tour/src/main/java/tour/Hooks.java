// Frozen with release 0.1.0. Never change this file.
package tour;

import static tour.Check.lists;
import static tour.Check.same;

import dev.colonnade.Entity;
import dev.colonnade.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tour.data.Data.Shield;

final class Hooks {
  private Hooks() {}

  static void run() {
    components();
    edges();
  }

  private static void components() {
    GameWorld world = GameWorld.create();
    List<String> heard = new ArrayList<>();
    Subscription adds = world.onAddHealth((entity, value) -> heard.add("+" + value.points()));
    world.onReplaceHealth((entity, old, value) -> heard.add(old.points() + ">" + value.points()));
    world.onRemoveHealth((entity, old) -> heard.add("-" + old.points()));
    world.onAddFrozen((entity, tag) -> world.addShield(entity, 5));
    Entity ship = world.spawn(Game.ship(0, 1, "red"));
    world.addHealth(ship, 2);
    world.setHealth(ship, 3);
    world.removeHealth(ship);
    world.addFrozen(ship);
    lists(heard);
    world.sync();
    lists(heard, "+1", "1>2", "-3");
    same(world.getShield(ship), new Shield(5));

    heard.clear();
    adds.close();
    world.addHealth(ship, 4);
    world.clear();
    lists(heard, "-4");
  }

  private static void edges() {
    GameWorld world = GameWorld.create();
    Entity a = world.spawn();
    Entity b = world.spawn();
    Map<Entity, String> names = Map.of(a, "a", b, "b");
    List<String> heard = new ArrayList<>();
    world.onAddLikes((from, to, edge) -> heard.add(names.get(from) + "+" + edge.much()));
    world.onReplaceLikes((from, to, old, edge) -> heard.add(old.much() + ">" + edge.much()));
    world.onRemoveLikes((from, to, old) -> heard.add(names.get(to) + "-" + old.much()));
    world.onAttach((child, parent, edge) -> heard.add("under " + names.get(parent)));
    world.onDetach((child, parent, edge) -> heard.add("free " + names.get(child)));
    world.addLikes(a, b, 1);
    world.addLikes(a, b, 2);
    world.attach(a, b);
    world.detach(a);
    world.destroy(b);
    world.sync();
    lists(heard, "a+1", "1>2", "under b", "free a", "b-2");
  }
}
