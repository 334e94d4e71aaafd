package dev.colonnade.internal.index;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.Hashes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The entities of each group, by ascending handle. Each group is a treap: a search tree that a hash
 * of its members keeps balanced. Members are numbered from 1, and 0 is none.
 */
final class Members {
  private final long seed;

  // Free numbers are chained through `lower`, so that a removal needs no memory.
  private int firstFree;
  private int freeCount;

  private int[] bySlot = new int[0];

  // By member.
  private long[] entities = new long[0];
  private int[] groups = new int[0];
  private int[] lower = new int[0];
  private int[] higher = new int[0];
  private int limit = 1;

  // By group. A first entity is kept once it has been asked for, so that asking makes no garbage.
  private int[] roots = new int[1];
  private @Nullable Entity[] firsts = {Entity.NONE};

  Members(long seed) {
    this.seed = seed;
  }

  /** {@return a number above every member's} */
  int limit() {
    return limit;
  }

  /** {@return a member's entity, or 0 if the number is free} */
  long entity(int member) {
    return entities[member];
  }

  int size() {
    return limit - 1 - freeCount;
  }

  /** {@return the member in an entity's slot, which a restore may have given to another, or 0} */
  int inSlotOf(long entity) {
    int slot = Handles.index(entity);
    return slot < bySlot.length ? bySlot[slot] : 0;
  }

  int group(int member) {
    return groups[member];
  }

  /** Racing readers find equal, immutable results, so either may be kept. */
  Entity first(int group) {
    Entity known = firsts[group];
    return known != null ? known : findFirst(group);
  }

  void list(int group, EntityList into) {
    listTree(roots[group], into);
  }

  void add(long entity, int group) {
    int member = newMember();
    bySlot = Growth.fit(bySlot, Handles.index(entity) + 1);
    if (group >= roots.length) {
      roots = Growth.fit(roots, group + 1);
      firsts = Arrays.copyOf(firsts, roots.length);
    }
    bySlot[Handles.index(entity)] = member;
    entities[member] = entity;
    groups[member] = group;
    lower[member] = 0;
    higher[member] = 0;
    roots[group] = with(roots[group], member);
    forgetFirstUnlessBelow(group, entity);
  }

  void remove(long entity) {
    int member = bySlot[Handles.index(entity)];
    int group = groups[member];
    roots[group] = without(roots[group], member);
    bySlot[Handles.index(entity)] = 0;
    entities[member] = 0;
    lower[member] = firstFree;
    firstFree = member;
    freeCount++;
    forgetFirstUnlessBelow(group, entity);
  }

  void reserve(int count, int slots) {
    fit(limit + Math.max(0, count - freeCount));
    bySlot = Growth.fit(bySlot, slots);
  }

  void trim() {
    int slots = bySlot.length;
    while (slots > 0 && bySlot[slots - 1] == 0) {
      slots--;
    }
    bySlot = Arrays.copyOf(bySlot, slots);
    entities = Arrays.copyOf(entities, limit);
    groups = Arrays.copyOf(groups, limit);
    lower = Arrays.copyOf(lower, limit);
    higher = Arrays.copyOf(higher, limit);
  }

  private int newMember() {
    if (freeCount == 0) {
      fit(limit + 1);
      return limit++;
    }
    int member = firstFree;
    firstFree = lower[member];
    freeCount--;
    return member;
  }

  private void fit(int members) {
    entities = Growth.fit(entities, members);
    groups = Growth.fit(groups, members);
    lower = Growth.fit(lower, members);
    higher = Growth.fit(higher, members);
  }

  private Entity findFirst(int group) {
    int member = roots[group];
    while (lower[member] != 0) {
      member = lower[member];
    }
    Entity first = new Entity(entities[member]);
    firsts[group] = first;
    return first;
  }

  private void forgetFirstUnlessBelow(int group, long entity) {
    Entity first = firsts[group];
    if (first != null && first.bits() >= entity) {
      firsts[group] = null;
    }
  }

  private void listTree(int root, EntityList into) {
    for (int member = root; member != 0; member = higher[member]) {
      listTree(lower[member], into);
      into.add(new Entity(entities[member]));
    }
  }

  /** {@return the root of a tree once it has one more member} */
  private int with(int root, int member) {
    if (root == 0) {
      return member;
    }
    boolean isLower = entities[member] < entities[root];
    int[] near = isLower ? lower : higher;
    int[] far = isLower ? higher : lower;
    int child = with(near[root], member);
    if (!outranks(child, root)) {
      near[root] = child;
      return root;
    }
    near[root] = far[child];
    far[child] = root;
    return child;
  }

  /** {@return the root of a tree once it has lost a member} */
  private int without(int root, int member) {
    if (root == member) {
      return joined(lower[root], higher[root]);
    }
    int[] near = entities[member] < entities[root] ? lower : higher;
    near[root] = without(near[root], member);
    return root;
  }

  private int joined(int low, int high) {
    if (low == 0 || high == 0) {
      return low | high;
    }
    if (outranks(low, high)) {
      higher[low] = joined(higher[low], high);
      return low;
    }
    lower[high] = joined(low, lower[high]);
    return high;
  }

  private boolean outranks(int member, int other) {
    return Hashes.spread(member + seed) > Hashes.spread(other + seed);
  }
}
