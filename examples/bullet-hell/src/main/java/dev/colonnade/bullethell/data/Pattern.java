package dev.colonnade.bullethell.data;

/** The figures that a main gun can fire. */
public enum Pattern {
  SPIRAL,
  FLOWER,
  ARCS
}
