package dev.colonnade.tests.model.script;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.ModelState;
import dev.colonnade.tests.model.reference.Operands;
import dev.colonnade.tests.model.reference.Verb;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Entities chosen by the table, as a long run of like commands would name them.
 *
 * @param selection the query whose walk lists them
 * @param skipped how many of the largest tables are left out
 * @param tables how many of the next largest are taken
 * @param seed fixes the shuffles, the slices, and the places of the intruders
 */
record Crowd(
    Selection selection,
    int skipped,
    int tables,
    Part part,
    Order order,
    Intruder intruder,
    int seed) {

  /** Which rows of each table. */
  enum Part {
    WHOLE,
    ALL_BUT_ONE,
    SLICE,
    EVERY_THIRD,
    /** Stripes that begin and end with the words of the enable bits. */
    EVERY_OTHER_WORD
  }

  enum Order {
    WALK,
    SHUFFLED_IN_EACH_TABLE,
    SHUFFLED
  }

  /** What takes the place of a few entities, so that the run is as long as a flawless one. */
  enum Intruder {
    NONE,
    DUPLICATE,
    DEAD_HANDLE,
    STRANGER
  }

  /** Lists the crowd for a change, passing over the tables on which it would do nothing. */
  List<Entity> take(Lockstep both, Verb aim) {
    Random random = new Random(seed);
    List<Entity> crowd = new ArrayList<>();
    for (List<Entity> table : chooseTables(both, aim)) {
      List<Entity> rows = new ArrayList<>(partOf(table, random));
      if (order == Order.SHUFFLED_IN_EACH_TABLE) {
        Collections.shuffle(rows, random);
      }
      crowd.addAll(rows);
    }
    if (order == Order.SHUFFLED) {
      Collections.shuffle(crowd, random);
    }
    for (int left = 1 + seed % 3; left > 0 && !crowd.isEmpty(); left--) {
      int at = random.nextInt(crowd.size());
      crowd.set(at, replacement(crowd, at, both.state(), random));
    }
    return crowd;
  }

  private List<List<Entity>> chooseTables(Lockstep both, Verb aim) {
    Map<Object, List<Entity>> byShape = new LinkedHashMap<>();
    for (Entity entity : both.probes.entities(selection)) {
      byShape.computeIfAbsent(both.state().shape(entity), it -> new ArrayList<>()).add(entity);
    }
    List<List<Entity>> largestFirst =
        byShape.values().stream()
            .filter(table -> isAffected(table.get(0), aim, both.state()))
            .sorted(Comparator.comparingInt(table -> -table.size()))
            .toList();
    int first = largestFirst.size() > skipped ? skipped : 0;
    return largestFirst.stream().skip(first).limit(tables).toList();
  }

  private static boolean isAffected(Entity entity, Verb aim, ModelState state) {
    if (aim instanceof EntityVerbs.Add add) {
      return state.find(entity, add.kind()) == null;
    }
    if (aim instanceof EntityVerbs.Remove remove) {
      return state.find(entity, remove.kind()) != null;
    }
    return !aim.isRefused(state, new Operands(entity, entity, 0));
  }

  private List<Entity> partOf(List<Entity> table, Random random) {
    int row = random.nextInt(table.size());
    IntStream rows = IntStream.range(0, table.size());
    IntStream chosen =
        switch (part) {
          case WHOLE -> rows;
          case ALL_BUT_ONE -> rows.filter(it -> it != row);
          case SLICE -> rows.skip(row / 2).limit(table.size() / 2);
          case EVERY_THIRD -> rows.filter(it -> it % 3 == row % 3);
          case EVERY_OTHER_WORD -> rows.filter(it -> it / Long.SIZE % 2 == row % 2);
        };
    return chosen.mapToObj(table::get).toList();
  }

  private Entity replacement(List<Entity> crowd, int at, ModelState state, Random random) {
    return switch (intruder) {
      case NONE -> crowd.get(at);
      case DUPLICATE -> crowd.get(random.nextInt(at + 1));
      case DEAD_HANDLE -> state.handles().predecessor(crowd.get(at));
      case STRANGER -> state.living().get(random.nextInt(state.size()));
    };
  }
}
