package dev.colonnade.internal.storage;

import java.util.ArrayList;
import java.util.List;

/** Those who follow the changes to single entities, at most until the next sync point. */
public final class Watchers {
  /** Is told of each spawn, destroy, change of shape and switch of an enable bit. */
  public interface Watcher {
    void before(long entity);

    /** {@return whether to go on watching} */
    boolean after(long entity);

    void stop();
  }

  private final List<Watcher> all = new ArrayList<>();
  private boolean any;

  /** Adds a watcher, on any thread while the world stands still. */
  public synchronized void add(Watcher watcher) {
    all.add(watcher);
    any = true;
  }

  public void stopAll() {
    if (any) {
      synchronized (this) {
        for (int i = 0; i < all.size(); i++) {
          all.get(i).stop();
        }
        all.clear();
        any = false;
      }
    }
  }

  /** {@return whether anyone was told, and so must be told {@link #after} the change} */
  boolean before(long entity) {
    if (!any) {
      return false;
    }
    tellBefore(entity);
    return true;
  }

  private void tellBefore(long entity) {
    for (int i = 0; i < all.size(); i++) {
      all.get(i).before(entity);
    }
  }

  void after(long entity) {
    for (int i = all.size() - 1; i >= 0; i--) {
      if (!all.get(i).after(entity)) {
        dismiss(i);
      }
    }
  }

  private synchronized void dismiss(int index) {
    all.get(index).stop();
    all.set(index, all.get(all.size() - 1));
    all.remove(all.size() - 1);
    any = !all.isEmpty();
  }
}
