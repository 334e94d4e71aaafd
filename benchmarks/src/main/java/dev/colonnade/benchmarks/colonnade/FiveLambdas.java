package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.CrowdRules.DRAG;
import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import dev.colonnade.benchmarks.colonnade.Game.Boid;
import dev.colonnade.benchmarks.workload.Actions;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.function.Consumer;

/** Five small passes over one query, as lambdas or as loops. */
public final class FiveLambdas {
  private static final float GRAVITY = 9.8f;
  private static final float PULL = 0.1f;

  private FiveLambdas() {}

  public static Workload forEach(int count) {
    return walking(count, boids -> byLambdas(boids, DELTA));
  }

  public static Workload forLoops(int count) {
    return walking(count, boids -> inLoops(boids, DELTA));
  }

  private static Workload walking(int count, Consumer<BoidQuery> passes) {
    ColonnadeCrowd crowd = ColonnadeCrowd.spawned(count);
    BoidQuery boids = new BoidQuery(crowd.world());
    return Actions.of(() -> passes.accept(boids), crowd::digest);
  }

  private static void byLambdas(BoidQuery boids, float dt) {
    boids.forEach(boid -> fall(boid, dt));
    boids.forEach(boid -> seek(boid, dt));
    boids.forEach(FiveLambdas::drag);
    boids.forEach(boid -> move(boid, dt));
    boids.forEach(boid -> drift(boid, dt));
  }

  // A game has each loop in a method of its own.
  private static void inLoops(BoidQuery boids, float dt) {
    fallAll(boids, dt);
    seekAll(boids, dt);
    dragAll(boids);
    moveAll(boids, dt);
    driftAll(boids, dt);
  }

  private static void fallAll(BoidQuery boids, float dt) {
    for (Boid boid : boids) {
      fall(boid, dt);
    }
  }

  private static void seekAll(BoidQuery boids, float dt) {
    for (Boid boid : boids) {
      seek(boid, dt);
    }
  }

  private static void dragAll(BoidQuery boids) {
    for (Boid boid : boids) {
      drag(boid);
    }
  }

  private static void moveAll(BoidQuery boids, float dt) {
    for (Boid boid : boids) {
      move(boid, dt);
    }
  }

  private static void driftAll(BoidQuery boids, float dt) {
    for (Boid boid : boids) {
      drift(boid, dt);
    }
  }

  private static void fall(Boid boid, float dt) {
    VelocityRef v = boid.velocity();
    v.z(v.z() - GRAVITY * dt);
  }

  private static void seek(Boid boid, float dt) {
    VelocityRef v = boid.velocity();
    v.x(v.x() + (boid.goal().x() - boid.position().x()) * PULL * dt);
  }

  private static void drag(Boid boid) {
    VelocityRef v = boid.velocity();
    v.set(v.x() * DRAG, v.y() * DRAG, v.z() * DRAG);
  }

  private static void move(Boid boid, float dt) {
    PositionRef p = boid.position();
    VelocityRef v = boid.velocity();
    p.set(p.x() + v.x() * dt, p.y() + v.y() * dt, p.z() + v.z() * dt);
  }

  private static void drift(Boid boid, float dt) {
    GoalRef goal = boid.goal();
    goal.y(goal.y() + goal.speed() * dt);
  }
}
