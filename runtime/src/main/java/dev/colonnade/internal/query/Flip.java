package dev.colonnade.internal.query;

import dev.colonnade.internal.util.IntList;

/**
 * What one change does to how queries see an entity: it shows some types that were absent or
 * disabled, or hides some. With it a filter can judge either side, before the change or after.
 */
public final class Flip {
  final IntList types = new IntList();
  boolean shows;
  private int[] given = new int[0];
  private int givenCount;

  /** Starts to describe another change. */
  public Flip reset(boolean showing) {
    types.clear();
    shows = showing;
    givenCount = 0;
    return this;
  }

  public Flip add(int type) {
    types.add(type);
    return this;
  }

  /** Notes the types to which the change gives a value, new or not. */
  public void give(int[] someTypes) {
    given = someTypes;
    givenCount = someTypes.length;
  }

  public boolean gives(int type) {
    return contains(given, givenCount, type);
  }

  boolean flips(int type) {
    return contains(types.array(), types.size(), type);
  }

  private static boolean contains(int[] array, int count, int type) {
    for (int i = 0; i < count; i++) {
      if (array[i] == type) {
        return true;
      }
    }
    return false;
  }
}
