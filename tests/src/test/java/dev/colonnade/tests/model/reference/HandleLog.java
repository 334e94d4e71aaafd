package dev.colonnade.tests.model.reference;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.colonnade.Entity;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The handles issued in one timeline, in memory that does not grow with their number. */
public final class HandleLog {
  private static final int REMEMBERED = 256;

  private final Map<Integer, Integer> versions = new HashMap<>();
  private final Deque<Entity> recent = new ArrayDeque<>();

  /** Notes a handle that the world issued, and checks that it is new. */
  public void issued(Entity entity) {
    Integer last = versions.put(entity.index(), entity.version());
    assertTrue(entity.version() > (last == null ? 0 : last), () -> entity + " is not new");
    recent.addFirst(entity);
    if (recent.size() > REMEMBERED) {
      recent.removeLast();
    }
  }

  /** The latest handles, newest first: living, dead and reserved ones. */
  public List<Entity> recent() {
    return List.copyOf(recent);
  }

  /** A dead handle with the same slot, or the handle itself if the slot has had no other. */
  public Entity predecessor(Entity entity) {
    return entity.version() > 1 ? new Entity(entity.bits() - 1) : entity;
  }

  /** The number of different slots that have been used. */
  public int slots() {
    return versions.size();
  }

  HandleLog copy() {
    HandleLog copy = new HandleLog();
    copy.versions.putAll(versions);
    copy.recent.addAll(recent);
    return copy;
  }
}
