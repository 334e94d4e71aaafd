package dev.colonnade.internal.shadow;

/** The values of one watched type, as they were last reported. */
abstract class Shadow {
  final int type;

  Shadow(int type) {
    this.type = type;
  }

  /** {@return whether {@link #reportAll} may find anything} */
  abstract boolean mayDiffer();

  /** Reports the values that differ, by handle. They then count as reported. */
  abstract void reportAll(Writes to);
}
