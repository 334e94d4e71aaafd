package dev.colonnade.tests.manual.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Query;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.PositionRef;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class InterpolationTest {
  @Bundle
  record Kite(Position position, Previous previous) {}

  @Schema(Kite.class)
  interface Beach {}

  @Query
  interface Blended {
    Position position();

    Previous previous();
  }

  @ForEach
  static void drift(PositionRef position) {
    position.set(position.x() + 8, position.y() + 4);
  }

  private final BeachWorld world = BeachWorld.create();
  private final Entity kite = world.spawn(new Kite(new Position(0, 0), new Previous(0, 0)));
  private final BlendedQuery sprites = new BlendedQuery(world);
  private final List<Position> drawn = new ArrayList<>();

  @AutoClose
  private final Schedule schedule =
      Schedule.of(world, InterpolationTestSystems.remember(), InterpolationTestSystems.drift());

  private final Schedule.FixedStep step = schedule.fixedStep(1);

  // @start region=interpolation
  @Component
  record Previous(float x, float y) {}

  @ForEach
  static void remember(Position position, PreviousRef previous) {
    previous.set(position.x(), position.y());
  }

  void frame(float seconds) {
    step.advance(seconds);
    float alpha = step.alpha();
    sprites.forEach(
        it -> {
          Previous from = it.previous();
          Position to = it.position();
          draw(from.x() + (to.x() - from.x()) * alpha, from.y() + (to.y() - from.y()) * alpha);
        });
  }

  // @end

  private void draw(float x, float y) {
    drawn.add(new Position(x, y));
  }

  @Test
  void framesShorterThanAStepMoveEvenlyOneStepBehind() {
    for (int frame = 0; frame < 4; frame++) {
      frame(0.75f);
    }

    assertThat(drawn)
        .containsExactly(
            new Position(0, 0), new Position(4, 2), new Position(10, 5), new Position(16, 8));
    assertThat(world.getPosition(kite)).isEqualTo(new Position(24, 12));
  }
}
