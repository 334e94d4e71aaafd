package dev.colonnade.internal.index;

import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.Hashes;
import dev.colonnade.spi.KeyIndex;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the keys in use. A group is a parent group and the value of one more column, so a key of
 * any width is found a column at a time, with nothing to build. Group 0 is always empty.
 */
final class Groups {
  // Values that differ only in these bits get adjacent buckets, since ids are often used in turn.
  private static final int NEAR_BITS = 6;
  private static final int NEAR = 1 << NEAR_BITS;

  /** Is odd. Nobody outside knows it, so nobody can choose keys that collide. */
  private final long seed;

  // Free groups are chained as a bucket's are, so that a removal needs no memory.
  private int firstFree;

  private int[] buckets = new int[NEAR];

  // Two for each group: its number or its text's hash; then its parent and the next in its bucket.
  private long[] records = new long[0];
  private @Nullable String[] texts = new String[0];
  private int[] counts = new int[KeyIndex.ROOT + 1];
  private int limit = KeyIndex.ROOT + 1;

  Groups(long seed) {
    this.seed = seed | 1;
  }

  int find(int parent, long number) {
    return search(buckets[bucketOf(parent, number)], parent, number);
  }

  int find(int parent, @Nullable String text) {
    long hash = Hashes.with(seed, text);
    int group = find(parent, hash);
    while (group != 0 && !holds(group, text)) {
      group = search(next(group), parent, hash);
    }
    return group;
  }

  /** Counts one more entity in a group, which is made if need be, and returns that. */
  int join(int parent, long number) {
    int found = find(parent, number);
    int group = found != 0 ? found : add(parent, number);
    counts[group]++;
    return group;
  }

  /** Is {@link #join(int, long)} for a text. */
  int join(int parent, @Nullable String text) {
    int group = find(parent, text);
    if (group == 0) {
      group = add(parent, Hashes.with(seed, text));
      if (group >= texts.length) {
        texts = Arrays.copyOf(texts, counts.length);
      }
      texts[group] = text;
    }
    counts[group]++;
    return group;
  }

  /**
   * Counts one entity less in a group and in those above it, and forgets any that is left empty.
   */
  void leave(int leaf) {
    for (int group = leaf; group != KeyIndex.ROOT; group = parent(group)) {
      if (--counts[group] == 0) {
        remove(group);
      }
    }
  }

  int count(int group) {
    return counts[group];
  }

  int parent(int group) {
    return (int) (records[2 * group + 1] >>> 32);
  }

  boolean holds(int group, long number) {
    return records[2 * group] == number;
  }

  boolean holds(int group, @Nullable String text) {
    return Objects.equals(texts[group], text);
  }

  private int search(int first, int parent, long number) {
    int group = first;
    while (group != 0 && !(holds(group, number) && parent(group) == parent)) {
      group = next(group);
    }
    return group;
  }

  private int add(int parent, long number) {
    int group = firstFree;
    if (group == 0) {
      grow();
      group = limit++;
    } else {
      firstFree = next(group);
    }
    records[2 * group] = number;
    enlist(group, parent);
    return group;
  }

  /** Makes room for one more group, when all are in use. */
  private void grow() {
    counts = Growth.fit(counts, limit + 1);
    records = Growth.fit(records, 2 * counts.length);
    if (limit > buckets.length / 2) {
      buckets = new int[2 * buckets.length];
      for (int group = KeyIndex.ROOT + 1; group < limit; group++) {
        enlist(group, parent(group));
      }
    }
  }

  private void enlist(int group, int parent) {
    int bucket = bucketOf(parent, records[2 * group]);
    link(group, parent, buckets[bucket]);
    buckets[bucket] = group;
  }

  private void remove(int group) {
    int bucket = bucketOf(parent(group), records[2 * group]);
    int before = buckets[bucket];
    if (before == group) {
      buckets[bucket] = next(group);
    } else {
      while (next(before) != group) {
        before = next(before);
      }
      link(before, parent(before), next(group));
    }
    if (group < texts.length) {
      texts[group] = null;
    }
    link(group, parent(group), firstFree);
    firstFree = group;
  }

  private int next(int group) {
    return (int) records[2 * group + 1];
  }

  private void link(int group, int parent, int next) {
    records[2 * group + 1] = (long) parent << 32 | next;
  }

  private int bucketOf(int parent, long number) {
    long far = Hashes.spread((number >>> NEAR_BITS) + parent * seed) >>> 32;
    return (int) (far + (number & (NEAR - 1))) & (buckets.length - 1);
  }
}
