package dev.colonnade.internal.util;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** Knows all in one world that can give back memory. Each thing joins where it is created. */
public final class SpareMemory {
  /** Can give back the memory that it does not need, at a sync point. */
  public interface Trimmable {
    void trim();
  }

  private final List<Trimmable> members = new ArrayList<>();
  private final List<WeakReference<Trimmable>> visitors = new ArrayList<>();

  public <T extends Trimmable> T track(T member) {
    members.add(member);
    return member;
  }

  /** Tracks something that its user may let go of, without keeping it. */
  public synchronized <T extends Trimmable> T trackWhileUsed(T member) {
    // Once each time the list doubles, which keeps it in proportion to those still used.
    if (Integer.bitCount(visitors.size()) == 1) {
      visitors.removeIf(visitor -> visitor.get() == null);
    }
    visitors.add(new WeakReference<>(member));
    return member;
  }

  /** {@return a working list, whose contents do not outlive a sync point} */
  public IntList ints() {
    IntList list = new IntList();
    members.add(list::discard);
    return list;
  }

  /** {@return a working list, whose contents do not outlive a sync point} */
  public LongList longs() {
    LongList list = new LongList();
    members.add(list::discard);
    return list;
  }

  /** Trims every member. Each stays whole if there is no room for its smaller copy. */
  public synchronized void trim() {
    try {
      members.forEach(Trimmable::trim);
      for (WeakReference<Trimmable> visitor : visitors) {
        Trimmable member = visitor.get();
        if (member != null) {
          member.trim();
        }
      }
    } catch (OutOfMemoryError failure) {
      throw new NoRoom("The rest of a trim", failure);
    }
  }
}
