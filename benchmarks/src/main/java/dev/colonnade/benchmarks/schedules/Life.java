package dev.colonnade.benchmarks.schedules;

import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.Time;
import dev.colonnade.benchmarks.schedules.Pond.Age;
import dev.colonnade.benchmarks.schedules.Pond.Depth;
import dev.colonnade.benchmarks.schedules.Pond.Fish;
import dev.colonnade.benchmarks.schedules.Pond.Hungry;
import dev.colonnade.benchmarks.schedules.Pond.Swim;

/** Small systems. In each tick, one fish in fifty is replaced. */
final class Life {
  static final int SPAN = 50;

  private Life() {}

  @ForEach
  static void dive(DepthRef depth, SwimView swim, Time time) {
    depth.metres(depth.metres() + swim.speed() * time.delta());
  }

  @ForEach
  static void turn(DepthView depth, SwimRef swim) {
    swim.speed(swim.speed() - depth.metres() * 0.01f);
  }

  @ForEach(with = Hungry.class)
  static void hunt(SwimRef swim, Time time) {
    swim.speed(swim.speed() + time.delta());
  }

  @ForEach
  static void age(AgeRef age) {
    age.ticks(age.ticks() + 1);
  }

  @ForEach
  static void replace(HandleView self, AgeView age, PondCommands commands) {
    if (age.ticks() >= SPAN) {
      commands.destroy(self.get());
      Depth depth = new Depth(0);
      Swim swim = new Swim(1);
      Age newborn = new Age(0);
      commands.spawn(new Fish(depth, swim, newborn));
    }
  }
}
