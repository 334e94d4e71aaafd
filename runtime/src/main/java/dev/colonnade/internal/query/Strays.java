package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.Pending;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.util.Bits;

/**
 * Finds the pending entities that belong in a query's tables but still lie in another. It tests
 * each change once, so that walks between changes do not all go through all of them.
 */
final class Strays {
  static final int NONE = Integer.MAX_VALUE;

  private final Filter filter;
  private final Pending pending;
  private final Tables tables;
  // Entries that were strays when tested, and which words of that set have any.
  private final Bits entries = new Bits();
  private final Bits words = new Bits();
  private long generation = -1;
  private int tested;
  private int retested;

  Strays(Matcher matcher) {
    filter = matcher.filter;
    pending = matcher.data.pending;
    tables = matcher.data.tables;
  }

  /** {@return the first stray's entry from one on, or {@link #NONE}} */
  synchronized int next(int from) {
    catchUp();
    int entry = nextListed(from);
    while (entry != NONE && !isStray(entry)) {
      entries.set(entry, false);
      words.set(entry >>> 6, entries.word(entry >>> 6) != 0);
      entry = nextListed(entry);
    }
    return entry;
  }

  private void catchUp() {
    if (generation != pending.generation()) {
      entries.clear(0, tested);
      words.clear(0, (tested >>> 6) + 1);
      tested = 0;
      retested = pending.reshaped.size();
      generation = pending.generation();
    }
    for (; tested < pending.size(); tested++) {
      test(tested);
    }
    for (; retested < pending.reshaped.size(); retested++) {
      test(pending.reshaped.get(retested));
    }
  }

  private void test(int entry) {
    if (isStray(entry)) {
      words.add(entry >>> 6);
      entries.add(entry);
    }
  }

  private boolean isStray(int entry) {
    return pending.shape(entry) != 0
        && filter.admits(tables.get(pending.shape(entry)).archetype)
        && !filter.admits(tables.get(pending.home(entry)).archetype);
  }

  private int nextListed(int from) {
    int word = from >>> 6;
    long rest = entries.word(word) & -1L << from;
    while (rest == 0) {
      word = words.next(word + 1);
      if (word < 0) {
        return NONE;
      }
      rest = entries.word(word);
    }
    return (word << 6) + Long.numberOfTrailingZeros(rest);
  }
}
