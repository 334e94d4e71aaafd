package dev.colonnade.benchmarks.workload;

/**
 * The layout of the fragmented workload. Every entity has one float, equal at first to its number
 * plus one, which each step doubles. Combinations of five tags spread them over the archetypes.
 */
public final class Fragmentation {
  public static final int ARCHETYPES = 26;
  public static final int ENTITIES = ARCHETYPES * 20;
  public static final int TAGS = 5;

  private Fragmentation() {}

  /** Returns whether the entity with a number has a tag, counted from 0. */
  public static boolean hasTag(int number, int tag) {
    int archetype = number / 20 % ARCHETYPES;
    return (archetype >> tag & 1) != 0;
  }
}
