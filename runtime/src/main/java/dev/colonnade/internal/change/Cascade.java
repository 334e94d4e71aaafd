package dev.colonnade.internal.change;

import dev.colonnade.internal.query.Flip;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Relations;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Layout;

/**
 * Works out whom a destroy touches before it cuts any edge, so that it can be heard as one change.
 */
final class Cascade {
  /** The entities that fall, breadth first; then the bereaved, who lose an edge to one of those. */
  final LongList touched;

  private final Relations relations;
  private int fallingCount;

  // The relations that each bereaved entity loses, and where each one's list ends.
  private final IntList lost;
  private final IntList lostEnds;

  // By slot. The last two last for a whole query-wide destroy.
  private final Bits falling;
  private final Bits bereaved;
  private final Bits doomed;
  private final Bits departed;

  Cascade(WorldData data) {
    relations = data.relations;
    touched = data.spare.longs();
    lost = data.spare.ints();
    lostEnds = data.spare.ints();
    falling = data.spare.track(new Bits());
    bereaved = data.spare.track(new Bits());
    doomed = data.spare.track(new Bits());
    departed = data.spare.track(new Bits());
  }

  /** Notes all that a query-wide destroy will take, until {@link #forgetDoomed}. */
  void doom(LongList roots) {
    for (int i = 0; i < roots.size(); i++) {
      touch(roots.get(i), doomed);
    }
    spread(doomed);
    touched.clear();
  }

  void forgetDoomed() {
    doomed.clear(0, Handles.MAX_SLOTS);
    departed.clear(0, Handles.MAX_SLOTS);
  }

  /** Finds what the destroy of one entity touches, until {@link #forget}. */
  void plan(long root) {
    touch(root, falling);
    spread(falling);
    fallingCount = touched.size();
    for (int i = 0; i < fallingCount; i++) {
      for (Edges edges : relations.all) {
        touchSources(edges, touched.get(i), bereaved);
      }
    }
    for (int i = fallingCount; i < touched.size(); i++) {
      for (Edges edges : relations.all) {
        if (losesAll(touched.get(i), edges)) {
          lost.add(edges.type);
        }
      }
      lostEnds.add(lost.size());
    }
  }

  void forget() {
    for (int i = 0; i < touched.size(); i++) {
      (i < fallingCount ? falling : bereaved).set(Handles.index(touched.get(i)), false);
    }
    touched.clear();
    lost.clear();
    lostEnds.clear();
  }

  /** {@return whether one of the {@link #touched} outlives the whole call} */
  boolean survives(int position) {
    return position >= fallingCount && !doomed.get(Handles.index(touched.get(position)));
  }

  /** Describes what one that {@link #survives} loses. */
  Flip lossOf(int position, Flip into) {
    int number = position - fallingCount;
    into.reset(false);
    for (int i = number == 0 ? 0 : lostEnds.get(number - 1); i < lostEnds.get(number); i++) {
      into.add(lost.get(i));
    }
    return into;
  }

  /** {@return whether this is the first time that an entity which will not survive is met} */
  boolean departs(long entity) {
    if (doomed.isEmpty()) {
      return true;
    }
    boolean first = !departed.get(Handles.index(entity));
    departed.add(Handles.index(entity));
    return first;
  }

  void wipe() {
    forgetDoomed();
    falling.clear(0, Handles.MAX_SLOTS);
    bereaved.clear(0, Handles.MAX_SLOTS);
    touched.clear();
    forget();
  }

  private void spread(Bits marks) {
    for (int i = 0; i < touched.size(); i++) {
      for (Edges edges : relations.all) {
        if (edges.payload.layout.is(Layout.CASCADE)) {
          touchSources(edges, touched.get(i), marks);
        }
      }
    }
  }

  private void touchSources(Edges edges, long target, Bits marks) {
    for (int edge = edges.first(target, Edges.IN); edge != 0; edge = edges.after(edge, Edges.IN)) {
      touch(edges.source(edge), marks);
    }
  }

  private void touch(long entity, Bits marks) {
    int slot = Handles.index(entity);
    if (!falling.get(slot) && !marks.get(slot)) {
      marks.add(slot);
      touched.add(entity);
    }
  }

  private boolean losesAll(long source, Edges edges) {
    int first = edges.first(source, Edges.OUT);
    int edge = first;
    while (edge != 0 && falling.get(Handles.index(edges.target(edge)))) {
      edge = edges.after(edge, Edges.OUT);
    }
    return first != 0 && edge == 0;
  }
}
