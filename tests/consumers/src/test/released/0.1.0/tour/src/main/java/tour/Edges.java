// Frozen with release 0.1.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.lists;
import static tour.Check.same;

import dev.colonnade.ChildOfView;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Maybe;
import dev.colonnade.Query;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tour.data.ChasesView;
import tour.data.Data.Chases;
import tour.data.Data.Fondness;
import tour.data.Data.Velocity;
import tour.data.PartOfView;
import tour.data.PositionRef;

final class Edges {
  @Query(without = Fondness.class)
  interface Hunter {
    Entity entity();

    ChasesView chases();

    @Maybe
    PartOfView whole();
  }

  @Query
  interface Mounted {
    ChildOfView parent();

    Velocity offset();

    PositionRef position();
  }

  private final GameWorld world = GameWorld.create();
  private final Entity a = world.spawn(Game.missile(1));
  private final Entity b = world.spawn(Game.missile(2));
  private final Entity c = world.spawn(Game.missile(3));

  private Edges() {}

  static void run() {
    new Edges().manyTargets();
    new Edges().oneTarget();
    new Edges().hierarchy();
  }

  private void manyTargets() {
    world.addLikes(a, c, 1);
    world.commands().add(a, b, new Fondness(2));
    world.commands().addLikes(b, c, 3);
    world.apply();
    lists(world.likesTargets(a), c, b);
    lists(world.likesSources(c), a, b);
    world.setLikes(a, b, 4);
    world.setLikes(a, c, new Fondness(5));
    lists(
        List.of(world.getLikes(a, b).much(), world.getLikes(a, c).much(), world.hasLikes(b, a)),
        4,
        5,
        false);
    world.removeLikes(a, c);
    lists(world.likesSources(c, new EntityList()), b);
    world.destroy(b);
    lists(world.likesTargets(a, new EntityList()));
  }

  private void oneTarget() {
    world.addChases(a, b, 1);
    world.addChases(a, c, 2);
    world.addChases(b, c, 3);
    world.addLikes(b, a, 1);
    world.addPartOf(a, b);
    HunterQuery hunters = new HunterQuery(world);
    List<Object> seen = new ArrayList<>();
    for (Hunter hunter : hunters) {
      seen.addAll(
          List.of(
              hunter.entity(),
              hunter.chases().target(),
              hunter.chases().speed(),
              hunter.whole().target()));
    }
    lists(seen, a, c, 2f, b);
    same(hunters.get(a).chases().get(), new Chases(2));
    world.destroy(b);
    lists(List.of(world.isAlive(a), world.isAlive(c)), false, true);
  }

  private void hierarchy() {
    world.attach(a, b);
    world.commands().attach(b, c);
    world.apply();
    same(world.parentOf(a), b);
    lists(world.childrenOf(c), b);
    lists(world.ancestorsOf(a), b, c);
    lists(world.descendantsOf(c), b, a);
    EntityList reused = new EntityList();
    lists(world.childrenOf(b, reused), a);
    lists(world.ancestorsOf(b, reused), c);
    lists(world.descendantsOf(a, reused));
    fails(IllegalArgumentException.class, () -> world.attach(c, a));
    MountedQuery mounted = new MountedQuery(world);
    for (Mounted each : mounted.parentsFirst()) {
      each.position().x(world.getPosition(each.parent().target()).x() + each.offset().x());
    }
    same(world.getPosition(a).x(), 5f);
    Set<Entity> parents = new HashSet<>();
    for (Mounted each : mounted) {
      parents.add(each.parent().target());
    }
    same(parents, Set.of(b, c));
    world.commands().detach(b);
    world.apply();
    same(world.parentOf(b), Entity.NONE);
    world.destroy(b);
    same(world.entityCount(), 1);
  }
}
