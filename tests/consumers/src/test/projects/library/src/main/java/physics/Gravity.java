package physics;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Time;

public final class Gravity {
  private Gravity() {}

  public static Entity drop(PhysicsChanges changes, float metres) {
    return changes.spawn(new Body(new Height(metres), new Fall(2)));
  }

  @ForEach
  public static void pull(
      Entity body, HeightRef height, Fall fall, Time time, PhysicsCommands commands) {
    height.metres(height.metres() - fall.speed() * time.delta());
    if (height.metres() <= 0) {
      commands.removeFall(body);
    }
  }
}
