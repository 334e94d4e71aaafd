package dev.colonnade;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * A growable list of handles without boxing. Methods that fill one replace its contents. Like an
 * array, it equals only itself.
 */
public final class EntityList implements Iterable<Entity> {
  private long[] handles = new long[8];
  private int size;

  /** Creates an empty list. */
  public EntityList() {}

  /** {@return the number of handles} */
  public int size() {
    return size;
  }

  /** {@return whether there are no handles} */
  public boolean isEmpty() {
    return size == 0;
  }

  /**
   * {@return the handle at a position}
   *
   * @param index from 0 to {@code size() - 1}
   */
  public Entity get(int index) {
    if (index < 0 || index >= size) {
      throw new IndexOutOfBoundsException("Index " + index + " in a list of size " + size);
    }
    return new Entity(handles[index]);
  }

  /**
   * Appends a handle.
   *
   * @param entity any handle, alive or not
   */
  public void add(Entity entity) {
    if (size == handles.length) {
      handles = Arrays.copyOf(handles, size * 2);
    }
    handles[size] = entity.bits();
    size++;
  }

  /** Empties the list and keeps its memory. */
  public void clear() {
    size = 0;
  }

  @Override
  public Iterator<Entity> iterator() {
    return new Iterator<>() {
      private int next;

      @Override
      public boolean hasNext() {
        return next < size;
      }

      @Override
      public Entity next() {
        if (next >= size) {
          throw new NoSuchElementException();
        }
        return new Entity(handles[next++]);
      }
    };
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("[");
    for (int i = 0; i < size; i++) {
      text.append(i == 0 ? "" : ", ").append(get(i));
    }
    return text.append(']').toString();
  }
}
