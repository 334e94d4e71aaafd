package dev.colonnade.internal.util;

import java.util.ArrayList;
import java.util.List;

/** Knows all in one world that can give back memory. Each thing joins where it is created. */
public final class SpareMemory {
  /** Can give back the memory that it does not need, at a sync point. */
  public interface Trimmable {
    void trim();
  }

  private final List<Trimmable> members = new ArrayList<>();

  public <T extends Trimmable> T track(T member) {
    members.add(member);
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

  public void trim() {
    members.forEach(Trimmable::trim);
  }
}
