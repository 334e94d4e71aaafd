package dev.colonnade.tests.model.derived;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.model.access.Lists;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The generated look-ups of one key. */
record Finder<K>(
    Class<K> type,
    Function<K, Entity> first,
    Function<K, Integer> count,
    Function<K, EntityList> all,
    BiConsumer<K, EntityList> allInto) {

  /** Checks the answers whose cost does not grow with the group. */
  void checkBriefly(Object key, List<Entity> expected) {
    Entity lowest = expected.isEmpty() ? Entity.NONE : expected.get(0);
    assertEquals(lowest, first.apply(type.cast(key)), () -> "the first under " + key);
    assertEquals(expected.size(), count.apply(type.cast(key)), () -> "the count under " + key);
  }

  /** Checks every answer. The list may hold an earlier one, which must be replaced. */
  void check(Object key, List<Entity> expected, EntityList reused) {
    checkBriefly(key, expected);
    assertEquals(expected, Lists.of(all.apply(type.cast(key))), () -> "all under " + key);
    allInto.accept(type.cast(key), reused);
    assertEquals(expected, Lists.of(reused), () -> "the list refilled under " + key);
  }
}
