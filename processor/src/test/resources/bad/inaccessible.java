package bad;

import dev.colonnade.*;

class Cases {
  @Component private record Position(float x) {} // error: Position is private, or inside a private type
  private static class Hidden {
    @Component public record Velocity(float x) {} // error: Velocity is private, or inside a private type
  }
  private enum Mood { CALM }
  @Component record Temper(Mood mood) {} // error: Temper.mood needs bad.Cases.Mood, which the code generated for bad.Cases.Temper cannot reach
  @Component record Tempers(java.util.List<? extends Mood[]> moods) {} // error: Tempers.moods needs bad.Cases.Mood
  @Run private static void tick() {} // error: tick is private, so generated code cannot call it
  private static class Physics { // error: Physics is private, or inside a private type
    @Run static void step() {}
  }
}
