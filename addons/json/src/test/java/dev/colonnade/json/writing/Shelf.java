package dev.colonnade.json.writing;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.colonnade.ByReference;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.json.writing.Zoo.Item;
import dev.colonnade.json.writing.Zoo.Mood;
import dev.colonnade.json.writing.Zoo.Pair;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;

/** A schema of reference fields. */
@Schema({Shelf.Things.class, Shelf.Holder.class})
interface Shelf {
  @Singleton
  @SuppressWarnings("ArrayRecordComponent")
  record Things(
      List<Integer> counts,
      byte[] bytes,
      long[] longs,
      float[] floats,
      List<String> names,
      List<Boolean> flags,
      List<Character> letters,
      Set<Mood> moods,
      Map<Mood, Set<Integer>> groups,
      Map<String, Integer> weights,
      @ByReference Item item,
      @ByReference Dice dice,
      Pair<Pair<Short>> nested,
      List<Shape> shapes,
      Vector vector,
      Ticket ticket,
      AtomicReference<Mood> latest,
      Duration pause,
      List<UUID> keys,
      Runnable action,
      Object anything,
      List<Entity> friends,
      Class<?> type,
      Map<Class<?>, String> byType,
      Plugin plugin) {}

  @Component
  record Holder(Object value) {}

  record Dice(@JsonAlias("faces") int sides) {
    public Dice {
      if (sides < 2) {
        throw new IllegalArgumentException("A die has two sides or more");
      }
    }
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes(@JsonSubTypes.Type(value = Square.class, name = "square"))
  interface Shape {}

  record Square(int side) implements Shape {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS)
  interface Plugin {}

  record Mod(int version) implements Plugin {}

  /** Like a game library's: mutable, with a computed getter and no equals. */
  final class Vector {
    public float x;

    public boolean isZero() {
      return x == 0;
    }
  }

  /** It has state that Jackson cannot see. */
  final class Ticket {
    public int row;
    int seat;

    @Override
    public boolean equals(Object other) {
      return other instanceof Ticket ticket && row == ticket.row && seat == ticket.seat;
    }

    @Override
    public int hashCode() {
      return 31 * row + seat;
    }
  }
}
