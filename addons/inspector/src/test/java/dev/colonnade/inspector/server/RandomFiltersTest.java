package dev.colonnade.inspector.server;

import static dev.colonnade.inspector.server.Visit.each;
import static dev.colonnade.inspector.server.Visit.id;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.Entity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares the table's pages with a plain list that is filtered and sorted. */
class RandomFiltersTest {
  private static final float[] ODD = {Float.NaN, -0f, 0f, Float.NEGATIVE_INFINITY, -1.5f};
  private static final List<String> OPERATORS = List.of("=", "!=", "<", "<=", ">", ">=");

  private final Random random = new Random(Long.getLong("model.seed", 1));

  /** Its health is 0 if it has none. */
  private record Person(Entity entity, String name, float x, int health, boolean well, int team) {}

  private record Clause(String parameter, Predicate<Person> test) {}

  private record Sort(String parameter, Predicate<Person> test, Comparator<Person> order) {}

  private static final List<Sort> SORTS =
      List.of(
          new Sort("unsorted=", p -> true, Comparator.comparing(Person::entity)),
          new Sort("sort=Position.at.x", p -> true, Comparator.comparing(p -> p.x + 0f)),
          new Sort("sort=Health.points", p -> p.health > 0, Comparator.comparing(Person::health)),
          new Sort("sort=Team.number", p -> true, Comparator.comparing(Person::team)),
          new Sort(
              "sort=Name.text",
              p -> true,
              Comparator.comparing(Person::name, String.CASE_INSENSITIVE_ORDER)));

  @Test
  void everyPageIsThatOfThePlainList() {
    try (Visit visit = new Visit().start()) {
      List<Person> people = new ArrayList<>();
      for (int round = 0; round < 150; round++) {
        churn(visit.world, people, round == 0 ? 12_000 : 20);
        List<Clause> clauses = Stream.generate(this::clause).limit(random.nextInt(3)).toList();
        Sort sort = SORTS.get(random.nextInt(SORTS.size()));
        boolean descending = random.nextBoolean();
        Comparator<Person> order = sort.order.thenComparing(Person::entity);
        List<String> expected =
            people.stream()
                .filter(p -> sort.test.test(p) && clauses.stream().allMatch(c -> c.test.test(p)))
                .sorted(descending ? order.reversed() : order)
                .map(p -> id(p.entity))
                .toList();
        int offset = random.nextBoolean() ? 0 : random.nextInt(expected.size() + 1) * 99 / 100;
        int limit = 1 + random.nextInt(200);
        List<String> query =
            new ArrayList<>(
                List.of(
                    sort.parameter,
                    "descending=" + descending,
                    "offset=" + offset,
                    "limit=" + limit));
        clauses.forEach(clause -> query.add(clause.parameter));
        JsonNode page = visit.read("entities", query.toArray(String[]::new));

        assertThat(page.get("total").asInt()).as("%s", query).isEqualTo(expected.size());
        assertThat(each(page.get("rows"), "id"))
            .as("%s", query)
            .isEqualTo(expected.subList(offset, Math.min(expected.size(), offset + limit)));
      }
    }
  }

  /** Adds and destroys people, and often leaves those changes waiting for a sync point. */
  private void churn(TownWorld world, List<Person> people, int count) {
    for (int i = 0; i < count; i++) {
      Person person =
          new Person(
              world.spawn(),
              (random.nextBoolean() ? "N" : "n") + random.nextInt(500),
              coordinate(),
              random.nextInt(6),
              random.nextBoolean(),
              random.nextInt(4) - 1);
      world.addName(person.entity, person.name);
      world.addPosition(person.entity, person.x, 0);
      world.addTeam(person.entity, person.team);
      if (person.health > 0) {
        world.addHealth(person.entity, person.health);
        world.setHealthEnabled(person.entity, person.well);
      }
      people.add(person);
      if (random.nextInt(3) == 0) {
        world.destroy(people.remove(random.nextInt(people.size())).entity);
      }
    }
    if (random.nextBoolean()) {
      world.sync();
    }
  }

  private Clause clause() {
    String operator = OPERATORS.get(random.nextInt(OPERATORS.size()));
    float x = coordinate();
    int points = random.nextInt(6);
    return switch (random.nextInt(7)) {
      case 0 -> new Clause("with=Health", p -> p.health > 0);
      case 1 -> new Clause("without=Health", p -> p.health == 0);
      case 2 -> new Clause("enabled=Health", p -> p.health > 0 && p.well);
      case 3 -> new Clause("disabled=Health", p -> p.health > 0 && !p.well);
      case 4 -> new Clause("where=Name.text~N" + points, p -> p.name.startsWith("" + points, 1));
      case 5 ->
          new Clause(
              "where=Health.points " + operator + " " + points,
              p -> p.health > 0 && holds(p.health, operator, points));
      default -> new Clause("where=Position.at.x" + operator + x, p -> holds(p.x, operator, x));
    };
  }

  private float coordinate() {
    return random.nextInt(4) == 0 ? ODD[random.nextInt(ODD.length)] : random.nextFloat(-9, 9);
  }

  private static boolean holds(float stored, String operator, float typed) {
    boolean equal = stored == typed || (Float.isNaN(stored) && Float.isNaN(typed));
    return switch (operator) {
      case "=" -> equal;
      case "!=" -> !equal;
      case "<" -> stored < typed;
      case "<=" -> stored < typed || equal;
      case ">" -> stored > typed;
      default -> stored > typed || equal;
    };
  }
}
