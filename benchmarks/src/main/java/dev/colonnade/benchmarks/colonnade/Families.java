package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.benchmarks.colonnade.Motion.Body;
import dev.colonnade.benchmarks.workload.Actions;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Workload;

/** The two extreme shapes of a hierarchy, built and torn down on the world. */
public final class Families {
  private final MotionWorld world = MotionWorld.create();
  private final EntityList members = new EntityList();

  private Families() {}

  /** Makes each entity the child of the one before, then destroys the root, which cascades. */
  public static Workload chain(int count) {
    Families family = new Families();
    return new Actions(() -> family.build(count, true), family::destroyRoot, family::digest);
  }

  /** Makes all entities children of the first, then destroys them singly, oldest first. */
  public static Workload brood(int count) {
    Families family = new Families();
    return new Actions(() -> family.build(count, false), family::destroySingly, family::digest);
  }

  private void build(int count, boolean chained) {
    members.add(world.spawn(Body.start(0)));
    for (int number = 1; number < count; number++) {
      Entity child = world.spawn(Body.start(number));
      world.attach(child, members.get(chained ? number - 1 : 0));
      members.add(child);
    }
    world.sync();
  }

  private void destroySingly() {
    for (int i = 1; i < members.size(); i++) {
      world.destroy(members.get(i));
    }
    destroyRoot();
  }

  private void destroyRoot() {
    world.destroy(members.get(0));
    members.clear();
    world.sync();
  }

  private long digest() {
    int descendants = members.isEmpty() ? 0 : world.descendantsOf(members.get(0)).size();
    return Bodies.digest(world) + Digest.of((float) descendants);
  }
}
