package dev.colonnade.benchmarks.neighbours;

import dev.colonnade.Schedule;
import dev.colonnade.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** The peer's copy of one of the example's flocks. */
final class HandFlock implements AutoCloseable {
  final HandSkyWorld world = HandSkyWorld.create();
  private final Schedule schedule;

  HandFlock(World original, int workers) throws IOException {
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    original.save(save);
    world.load(new ByteArrayInputStream(save.toByteArray()));
    HandGrid grid = new HandGrid(new FlierQuery(world).count());
    schedule =
        Schedule.builder(world)
            .add(
                HandGridSystems.rebuild(grid),
                HandFlightSystems.steer(new HandFlight(grid)),
                HandFlightSystems.fly())
            .workers(workers)
            .build();
  }

  void tick() {
    schedule.tick(1 / 60f);
  }

  @Override
  public void close() {
    schedule.close();
  }
}
