package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import dev.colonnade.EntityList;
import dev.colonnade.benchmarks.colonnade.Motion.Mover;
import dev.colonnade.benchmarks.colonnade.Motion.Velocity;
import dev.colonnade.benchmarks.workload.Actions;
import dev.colonnade.benchmarks.workload.Reading;
import dev.colonnade.benchmarks.workload.Start;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.function.Consumer;

/** The ways to reach the movers of a crowd, besides those of {@link ColonnadeCrowd}. */
public final class Walks {
  private Walks() {}

  public static Workload systemWithViews(int count) {
    return ColonnadeCrowd.ticking(count, MovementSystems.moveByView());
  }

  public static Workload forLoop(int count) {
    return walking(count, movers -> moveInLoop(movers, DELTA));
  }

  public static Workload forEach(int count) {
    return walking(count, movers -> moveByLambda(movers, DELTA));
  }

  public static Workload batches(int count) {
    return walking(count, movers -> moveBatches(movers, DELTA));
  }

  /** Reads every position through {@code query.get}, in a random order. */
  public static Workload queryGet(int count) {
    ColonnadeCrowd crowd = ColonnadeCrowd.spawned(count);
    MoverQuery movers = new MoverQuery(crowd.world());
    EntityList shuffled = crowd.handlesOf(Start.shuffled(count));
    return new Reading(() -> sumPositions(movers, shuffled));
  }

  private static Workload walking(int count, Consumer<MoverQuery> walk) {
    ColonnadeCrowd crowd = ColonnadeCrowd.spawned(count);
    MoverQuery movers = new MoverQuery(crowd.world());
    return Actions.of(() -> walk.accept(movers), crowd::digest);
  }

  private static void moveInLoop(MoverQuery movers, float dt) {
    for (Mover m : movers) {
      PositionRef p = m.position();
      Velocity v = m.velocity();
      p.set(p.x() + v.x() * dt, p.y() + v.y() * dt, p.z() + v.z() * dt);
    }
  }

  private static void moveByLambda(MoverQuery movers, float dt) {
    movers.forEach(
        m -> {
          PositionRef p = m.position();
          Velocity v = m.velocity();
          p.set(p.x() + v.x() * dt, p.y() + v.y() * dt, p.z() + v.z() * dt);
        });
  }

  private static void moveBatches(MoverQuery movers, float dt) {
    for (MoverQuery.Batch batch : movers.batches()) {
      float[] x = batch.position().x();
      float[] y = batch.position().y();
      float[] z = batch.position().z();
      float[] vx = batch.velocity().x();
      float[] vy = batch.velocity().y();
      float[] vz = batch.velocity().z();
      for (int row = batch.from(), end = batch.to(); row < end; row++) {
        x[row] += vx[row] * dt;
        y[row] += vy[row] * dt;
        z[row] += vz[row] * dt;
      }
    }
  }

  private static float sumPositions(MoverQuery movers, EntityList entities) {
    float sum = 0;
    for (int i = 0; i < entities.size(); i++) {
      Mover mover = movers.get(entities.get(i));
      if (mover != null) {
        PositionRef p = mover.position();
        sum += p.x() + p.y() + p.z();
      }
    }
    return sum;
  }
}
