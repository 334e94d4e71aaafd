package dev.colonnade.tests.random;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each thing that the numbers are a function of changes them. */
class KeysTest extends DiceFixture {
  private final List<Entity> units = units(3);
  private final SystemTask dice = Dice.forEach(this::note);

  @Test
  void everyEntityAndEveryDrawHasItsOwnNumber() {
    List<Long> drawn = new ArrayList<>();
    tickOnce(Dice.forEach((entity, random) -> drawn.addAll(longs(random, 100))));

    assertThat(drawn).hasSize(300).doesNotHaveDuplicates();
  }

  @Test
  void anEntityInAReusedSlotDrawsNewNumbers() {
    Map<Entity, Long> before = notedIn(dice);
    world.destroy(units.get(1));
    world.sync();
    Entity heir = unit(1);

    assertThat(heir.index()).isEqualTo(units.get(1).index());
    assertThat(notedIn(dice).get(heir)).isNotIn(before.values());
  }

  @Test
  void allBitsOfTheSeedCountAndItsDefaultIsZero() {
    assertAllDiffer(
        LongStream.of(0, 1, -1, 1L << 32, Long.MIN_VALUE)
            .mapToObj(seed -> notedIn(listing(dice).seed(seed))));
    assertThat(notedIn(dice)).isEqualTo(notedIn(listing(dice).seed(0)));
  }

  @Test
  void aSuppliedSeedIsAskedForInEachRunAfterTheFirstApply() {
    try (Schedule schedule = listing(dice).seed(() -> points(units.get(0))).build()) {
      for (int seed : new int[] {7, 8}) {
        world.commands().addHealth(units.get(0), seed);

        assertThat(notedDuring(() -> schedule.run(1))).isEqualTo(notedIn(listing(dice).seed(seed)));
      }
    }
  }

  @Test
  void aRunRepeatsTheLastTicksNumbersUntilTheNextTick() {
    try (Schedule schedule = Schedule.of(world, dice)) {
      Map<Entity, Long> first = notedDuring(() -> schedule.tick(1));

      assertThat(notedDuring(() -> schedule.run(1))).isEqualTo(first);
      assertThat(notedDuring(() -> schedule.run(2))).isEqualTo(first);
      assertAllDiffer(Stream.of(first, notedDuring(() -> schedule.tick(1))));
    }
  }

  @Test
  void allBitsOfTheTickCountCount() {
    assertAllDiffer(LongStream.of(0, 1, 1L << 32, 1L << 60).mapToObj(tick -> notedAt(0, tick)));
  }

  @Test
  void aSeedAndATickCountCannotStandInForEachOther() {
    assertAllDiffer(Stream.of(notedAt(1, 2), notedAt(2, 1), notedAt(0, 3), notedAt(3, 0)));
  }

  @Test
  void namesThatDifferInAnyWayDrawDifferently() {
    // "Aa" and "BB" have one hash code.
    assertAllDiffer(
        Stream.of("Aa", "BB", "aA", "aa", "A", "A\0", "\u0141")
            .map(name -> notedIn(dice.named(name))));
  }

  @Test
  void aSystemThatIsGivenAnothersNameTakesOverItsNumbers() {
    Dice noting = new Dice(this::note);
    Map<Entity, Long> serial = notedIn(DiceSystems.serial(noting));

    assertAllDiffer(Stream.of(serial, notedIn(DiceSystems.parallel(noting))));
    assertThat(notedIn(DiceSystems.parallel(noting).named("Dice.serial"))).isEqualTo(serial);
  }

  @Test
  void eachListingOfANameDrawsDifferentlyEvenFromInsideAGroup() {
    SystemTask idle = Dice.forEach((entity, random) -> {});

    assertAllDiffer(Stream.of(notedIn(dice), notedIn(idle, dice), notedIn(idle, idle, dice)));
    assertThat(notedIn(dice, idle)).isEqualTo(notedIn(dice));
    assertThat(notedIn(SystemTask.group("group", idle), dice)).isEqualTo(notedIn(idle, dice));
  }

  @Test
  void aRunSystemHasEveryKeyButTheEntity() {
    SystemTask once = Dice.once(random -> note(Entity.NONE, random));
    List<Map<Entity, Long>> notes = new ArrayList<>();
    notes.add(notedIn(once));
    notes.add(notedIn(dice));
    notes.add(notedIn(listing(once).seed(1)));
    notes.add(notedIn(once.named("other")));
    notes.add(notedIn(once, once));
    world.clear();
    assertThat(notedIn(once)).isEqualTo(notes.get(0));
    notes.add(notedDuring(() -> tickOnce(once)));

    assertAllDiffer(notes.stream());
  }

  @Test
  void ofDependsOnTheKeysValuesOrderAndCount() {
    long[][] keys = {{}, {0}, {0, 0}, {0, 0, 0}, {1}, {1, 0}, {0, 1}, {1, 1}, {Long.MIN_VALUE}};

    assertThat(Stream.of(keys).flatMap(each -> longs(KeyedRandom.of(each), 20).stream()))
        .doesNotHaveDuplicates();
  }

  @Test
  void ofRepeatsItselfAndKeepsNoHoldOnTheArray() {
    long[] keys = {4, 5};
    KeyedRandom random = KeyedRandom.of(keys);
    keys[0] = 6;

    assertThat(longs(random, 5)).isEqualTo(longs(KeyedRandom.of(4, 5), 5));
  }

  private Map<Entity, Long> notedAt(long seed, long tickCount) {
    world.resetTime(new Time(0, 0, tickCount));
    return notedIn(listing(dice).seed(seed));
  }

  private static void assertAllDiffer(Stream<Map<Entity, Long>> notes) {
    List<Map<Entity, Long>> all = notes.toList();

    assertThat(all).noneMatch(Map::isEmpty);
    assertThat(all).flatMap(Map::values).doesNotHaveDuplicates();
  }
}
