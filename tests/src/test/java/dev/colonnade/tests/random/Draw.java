package dev.colonnade.tests.random;

import dev.colonnade.KeyedRandom;

/** A call of each method of a generator, and of each way in which it can work out a range. */
enum Draw {
  INT,
  INT_BELOW,
  INT_BETWEEN,
  LONG,
  LONG_BELOW,
  LONG_BETWEEN,
  FLOAT,
  FLOAT_BELOW,
  FLOAT_BETWEEN,
  FLOAT_WIDEST,
  DOUBLE,
  DOUBLE_BELOW,
  DOUBLE_BETWEEN,
  DOUBLE_WIDEST,
  BOOLEAN,
  GAUSSIAN;

  Object from(KeyedRandom random) {
    return switch (this) {
      case INT -> random.nextInt();
      case INT_BELOW -> random.nextInt(1_000);
      case INT_BETWEEN -> random.nextInt(-2_000_000_000, 2_000_000_000);
      case LONG -> random.nextLong();
      case LONG_BELOW -> random.nextLong(1_000_000_000_000L);
      // Just over half of all numbers, so that every other try is rejected.
      case LONG_BETWEEN -> random.nextLong(-2, Long.MAX_VALUE);
      case FLOAT -> random.nextFloat();
      case FLOAT_BELOW -> random.nextFloat(10);
      case FLOAT_BETWEEN -> random.nextFloat(-3, 7);
      case FLOAT_WIDEST -> random.nextFloat(-Float.MAX_VALUE, Float.MAX_VALUE);
      case DOUBLE -> random.nextDouble();
      case DOUBLE_BELOW -> random.nextDouble(10);
      case DOUBLE_BETWEEN -> random.nextDouble(-3, 7);
      case DOUBLE_WIDEST -> random.nextDouble(-Double.MAX_VALUE, Double.MAX_VALUE);
      case BOOLEAN -> random.nextBoolean();
      case GAUSSIAN -> random.nextGaussian();
    };
  }
}
