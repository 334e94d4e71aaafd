package dev.colonnade.spatial.checks;

import dev.colonnade.Entity;
import dev.colonnade.spatial.checks.BruteForce.Placed;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Random spaces, points and distances, rich in ties, edges and values that rounding can hurt. */
final class Scatter {
  private static final float[] UNITS = {1, 1, 1, 0.1f, 37.3f, 1e-3f, 1e6f, 1e-24f, 0x1p60f};
  private static final List<Space.Ends> ENDS = List.of(Space.Ends.values());
  private static final float[] WILD = {
    Float.NaN,
    Float.POSITIVE_INFINITY,
    Float.NEGATIVE_INFINITY,
    Float.MAX_VALUE,
    -Float.MAX_VALUE,
    Float.MIN_VALUE,
    -0f,
    1e30f,
    -3e9f,
    4e6f
  };

  final Space space;
  private final Random random;
  private final float unit;
  private int wildOneIn = 1;
  private float spread;
  private float middle;

  Scatter(Random random) {
    this.random = random;
    unit = pick(UNITS);
    List<Space.Extent> axes = new ArrayList<>();
    for (int left = 2 + random.nextInt(2); left > 0; left--) {
      float min = (random.nextInt(21) - 15) * unit;
      float length = (random.nextBoolean() ? 1 + random.nextInt(30) : random.nextFloat(1, 30));
      axes.add(new Space.Extent(ENDS.get(random.nextInt(ENDS.size())), min, min + length * unit));
    }
    space = new Space(unit * pick(1, 1, 2, 3, 0.7f, 0.01f, 1e-9f, 100), axes);
  }

  List<Placed> points() {
    wildOneIn = random.nextInt(3) == 0 ? 25 : Integer.MAX_VALUE;
    spread = pick(2, 6, 6, 15, 15, 1000);
    middle = pick(0, 0, 0, 8, -500, 3e7f);
    List<Placed> points = new ArrayList<>();
    int sameIndexOneIn = random.nextInt(4) == 0 ? 3 : Integer.MAX_VALUE;
    long index = 0;
    int version = 0;
    for (int left = random.nextInt((int) pick(3, 30, 150)); left > 0; left--) {
      if (random.nextInt(sameIndexOneIn) > 0) {
        index += 1 + random.nextInt(random.nextInt(20) == 0 ? 1 << 20 : 3);
        version = 0;
      }
      version += 1 + random.nextInt(5);
      Entity entity = new Entity(index << 32 | version);
      points.add(new Placed(entity, place(), random.nextInt(3)));
    }
    return points;
  }

  float[] place() {
    float[] at = new float[space.axes().size()];
    for (int axis = 0; axis < at.length; axis++) {
      at[axis] =
          random.nextInt(wildOneIn) == 0
              ? pick(WILD)
              : nudge((middle + wholeOrNot(random.nextFloat(-spread, spread))) * unit);
    }
    return at;
  }

  float distance() {
    return random.nextInt(12) == 0
        ? pick(0, 1e20f, 1e10f, Float.MAX_VALUE, Float.POSITIVE_INFINITY)
        : Math.abs(nudge(wholeOrNot(random.nextFloat(spread)) * unit));
  }

  private float wholeOrNot(float value) {
    return random.nextInt(3) == 0 ? value : (float) Math.rint(value);
  }

  private float nudge(float value) {
    return pick(value, value, value, Math.nextUp(value), Math.nextDown(value));
  }

  private float pick(float... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
