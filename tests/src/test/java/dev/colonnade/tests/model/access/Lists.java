package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.List;

/** Turns what the API returns into lists, which can be compared. */
public final class Lists {
  private Lists() {}

  public static <T> List<T> of(Iterable<T> items) {
    List<T> list = new ArrayList<>();
    items.forEach(list::add);
    return list;
  }

  public static List<Entity> unlessNone(Entity entity) {
    return entity.equals(Entity.NONE) ? List.of() : List.of(entity);
  }
}
