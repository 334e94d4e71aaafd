package dev.colonnade.internal.util;

import org.jspecify.annotations.Nullable;

/**
 * A queue that a member can leave from anywhere. Members bring their own links, so nothing is
 * allocated, and a link belongs to one chain.
 */
public final class Chain<T> {
  /** A member's place. */
  public static final class Link<T> {
    public final T member;
    private @Nullable Link<T> previous;
    private @Nullable Link<T> next;

    public Link(T member) {
      this.member = member;
    }

    public @Nullable Link<T> previous() {
      return previous;
    }
  }

  private @Nullable Link<T> first;
  private @Nullable Link<T> last;
  private int size;

  public int size() {
    return size;
  }

  public @Nullable Link<T> first() {
    return first;
  }

  public @Nullable Link<T> last() {
    return last;
  }

  /** Puts a link at the end, taking it from where it was. */
  public void add(Link<T> link) {
    if (link != last) {
      remove(link);
      link.previous = last;
      if (last == null) {
        first = link;
      } else {
        last.next = link;
      }
      last = link;
      size++;
    }
  }

  /** Takes a link out, if it is in. */
  public void remove(Link<T> link) {
    if (link.previous != null) {
      link.previous.next = link.next;
    } else if (link == first) {
      first = link.next;
    } else {
      return;
    }
    if (link.next != null) {
      link.next.previous = link.previous;
    } else {
      last = link.previous;
    }
    link.previous = null;
    link.next = null;
    size--;
  }
}
