package dev.colonnade.examples.server;

import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Runs two zones on the calling thread. Other threads reach them only through the lobby. */
public final class GameServer implements AutoCloseable {
  private static final float STEP = 1 / 20f;
  static final int TICKS_PER_SAVE = 20;

  final List<Zone> zones;
  private final Lobby lobby;
  private final SaveFile saveFile;
  private final Schedule schedule;

  /** Carries on from the file if there is one, and has the executor write later saves to it. */
  public GameServer(Path file, Executor disk, int workers) throws IOException {
    Zone town = new Zone("the town", 1, workers);
    Zone wilds = new Zone("the wilds", 2, workers);
    town.leadTo(wilds);
    wilds.leadTo(town);
    zones = List.of(town, wilds);
    lobby = new Lobby(zones);
    saveFile = new SaveFile(file, zones, disk);
    // The schedule hears the lobby's requests before its first task and after its last.
    schedule =
        Schedule.of(
            lobby.world,
            SystemTask.of("town", () -> town.schedule.tick(STEP)),
            SystemTask.of("wilds", () -> wilds.schedule.tick(STEP)),
            SystemTask.of("arrivals", () -> zones.forEach(Zone::receiveArrivals)),
            SystemTask.of("save", saveFile::saveInBackground).every(TICKS_PER_SAVE));
    try {
      saveFile.loadIfPresent();
    } catch (IOException e) {
      endWorkers();
      throw e;
    }
  }

  public Lobby lobby() {
    return lobby;
  }

  /** Ticks twenty times a second for as long as the condition holds. */
  public void runWhile(BooleanSupplier running) throws InterruptedException {
    // @start region=server-loop
    Schedule.FixedStep step = schedule.fixedStep(STEP);
    long before = System.nanoTime();
    while (running.getAsBoolean()) {
      long now = System.nanoTime();
      step.advance((now - before) / 1e9);
      before = now;
      long nextTick = now + (long) ((1 - step.alpha()) * STEP * 1e9);
      TimeUnit.NANOSECONDS.sleep(nextTick - System.nanoTime());
    }
    // @end
  }

  void tick() {
    schedule.tick(STEP);
  }

  /** Saves the last tick, and waits for the disk. */
  public void save() {
    saveFile.finish();
    saveFile.saveInBackground();
    saveFile.finish();
  }

  /** Starts no save, since a tick that threw may have left a player between the zones. */
  @Override
  public void close() {
    endWorkers();
    saveFile.finish();
  }

  private void endWorkers() {
    zones.forEach(zone -> zone.schedule.close());
    schedule.close();
  }
}
