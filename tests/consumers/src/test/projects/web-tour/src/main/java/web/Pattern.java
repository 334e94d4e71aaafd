package web;

/** Colonnade checks its order of fields with a null array, for which the constructor throws. */
record Pattern(int width, int height, int[] colours) {
  Pattern {
    colours = colours.clone();
  }
}
