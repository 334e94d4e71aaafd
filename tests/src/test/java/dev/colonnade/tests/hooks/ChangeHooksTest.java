package dev.colonnade.tests.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Run;
import dev.colonnade.Subscription;
import dev.colonnade.tests.fixture.Battle.Gauge;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.ScoreRef;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChangeHooksTest extends BattleFixture {
  @ForEach(parallel = true)
  static void woundInBatches(LivingQuery.Batch batch) {
    Arrays.fill(batch.health().points(), batch.from(), batch.to(), 5);
  }

  @Run(parallel = true)
  static void woundThroughAQuery(LivingQuery living) {
    living.first().health().points(5);
  }

  @Run(parallel = true)
  static void score(ScoreRef score) {
    score.points(score.points() + 1);
  }

  private final Entity entity = unit(7);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyWayToWriteIsHeardWhetherOrNotTheRowHasSettled(boolean pending) {
    logHealthChanges();
    world.destroy(entity);

    waysToWriteFive()
        .forEach(
            (name, write) -> {
              Entity unit = pending ? world.spawn(Unit.of(7)) : unit(7);
              write.accept(unit);
              assertThat(heard()).as(name).containsExactly("7>5");
              world.destroy(unit);
            });
  }

  private Map<String, Consumer<Entity>> waysToWriteFive() {
    Consumer<Living> wound = row -> row.health().points(5);
    Map<String, Consumer<Entity>> ways = new HashMap<>();
    ways.put("set", e -> world.setHealth(e, 5));
    ways.put("set by type", e -> world.set(e, healthType(), new Health(5)));
    ways.put("ref", e -> world.healthRef(e).points(5));
    ways.put("add", e -> world.addHealth(e, 5));
    ways.put("add a bundle", e -> world.add(e, Unit.of(5)));
    ways.put("recorded add", e -> change(Route.LOCAL_BUFFER, x -> x.addHealth(e, 5)));
    ways.put("query-wide add", e -> world.add(living, new Health(5)));
    ways.put("get", e -> wound.accept(living.get(e)));
    ways.put("first", e -> wound.accept(living.first()));
    ways.put("iterator", e -> wound.accept(living.iterator().next()));
    ways.put("forEach", e -> living.forEach(wound));
    ways.put("sorted", e -> living.sortedBy(row -> 0).forEach(wound));
    ways.put("parents first", e -> living.parentsFirst().forEach(wound));
    ways.put("batch", e -> living.batches().forEach(ChangeHooksTest::woundInBatches));
    ways.put("system", e -> tickOnce(Tasks.forEach((it, health, x) -> health.points(5))));
    ways.put("parallel", e -> tickOnce(Tasks.forEachInParallel((it, h, x) -> h.points(5))));
    ways.put("batch system", e -> tickOnce(ChangeHooksTestSystems.woundInBatches()));
    ways.put("system's query", e -> tickOnce(ChangeHooksTestSystems.woundThroughAQuery()));
    return ways;
  }

  @SuppressWarnings("unchecked") // The record's class is checked.
  private ComponentType<Health> healthType() {
    return (ComponentType<Health>)
        world.componentTypes().stream()
            .filter(type -> type.recordClass() == Health.class)
            .findAny()
            .orElseThrow();
  }

  @Test
  void manyWritesAreOneCallAndWritesThatCancelAreNone() {
    logHealthChanges();

    world.setHealth(entity, 6);
    world.setHealth(entity, 5);
    assertThat(heard()).containsExactly("7>5");

    world.setHealth(entity, 1);
    world.setHealth(entity, 5);
    assertThat(heard()).isEmpty();
  }

  @Test
  void numbersAreComparedByBitsWithAllNaNsAsOne() {
    assertThat(differ(new Gauge(0f, 0, "", null), new Gauge(-0f, 0, "", null))).isTrue();
    assertThat(differ(new Gauge(0, 0d, "", null), new Gauge(0, -0d, "", null))).isTrue();
    assertThat(
            differ(
                new Gauge(Float.NaN, Double.NaN, "", null),
                new Gauge(Float.intBitsToFloat(-1), Double.longBitsToDouble(-1), "", null)))
        .isFalse();
  }

  @Test
  void stringsAreComparedByEqualsAndOtherReferencesByIdentity() {
    assertThat(differ(holding("aa", null), holding("a".repeat(2), null))).isFalse();
    assertThat(differ(holding("aa", null), holding(null, null))).isTrue();
    assertThat(differ(holding(null, null), holding("aa", null))).isTrue();
    assertThat(differ(holding("", new ArrayList<>()), holding("", new ArrayList<>()))).isTrue();
  }

  private static Gauge holding(String label, Object token) {
    return new Gauge(0, 0, label, token);
  }

  private boolean differ(Gauge first, Gauge second) {
    world.add(entity, first);
    Subscription hook = world.onChangeGauge((it, old, value) -> log.add("changed"));
    world.setGauge(entity, second);
    boolean changed = !heard().isEmpty();
    hook.close();
    return changed;
  }

  @Test
  void aDisabledComponentIsHeard() {
    world.addStunned(entity, 1);
    world.setStunnedEnabled(entity, false);
    world.onChangeStunned((it, old, value) -> log.add(old.ticks() + ">" + value.ticks()));

    world.setStunned(entity, 2);

    assertThat(heard()).containsExactly("1>2");
  }

  @Test
  void aSharedComponentIsHeardWhenAnAddGivesItAnotherValue() {
    world.onChangeMaterial((it, old, value) -> log.add(old.name() + ">" + value.name()));
    world.addMaterial(entity, "wood");
    world.addMaterial(entity, "wood");
    assertThat(heard()).isEmpty();

    world.addMaterial(entity, "iron");
    assertThat(heard()).containsExactly("wood>iron");

    world.add(living, new Material("gold"));
    assertThat(heard()).containsExactly("iron>gold");
  }

  @Test
  void aComponentThatIsRemovedAndAddedAgainIsComparedWithTheAddedValue() {
    logHealthChanges();
    HealthRef kept = world.healthRef(entity);

    world.removeHealth(entity);
    kept.points(1);
    world.addHealth(entity, 20);
    kept.points(21);

    assertThat(heard()).containsExactly("20>21");
  }

  @Test
  void aRefThatWritesAgainAfterItsWriteWasReportedIsHeardAgain() {
    logHealthChanges();
    HealthRef kept = world.healthRef(entity);

    kept.points(6);
    world.addFrozen(entity);
    kept.points(5);

    assertThat(heard()).containsExactly("7>6", "6>5");
  }

  @Test
  void aCursorFromBeforeTheHookIsHeardWritingAfterIt() {
    HealthRef kept = world.healthRef(entity);
    kept.points(6);
    logHealthChanges();

    kept.points(5);

    assertThat(heard()).containsExactly("6>5");
  }

  @Test
  void aSecondHookHearsOnlyLaterWritesAndTheFirstLosesNone() {
    logHealthChanges();
    world.setHealth(entity, 6);
    world.onChangeHealth((it, old, value) -> log.add("late " + old.points()));
    world.setHealth(entity, 5);

    assertThat(heard()).containsExactly("7>6", "6>5", "late 6");
  }

  @Test
  void writesWhileNoHookListenedAreNeverHeard() {
    Subscription first = logHealthChanges();
    world.setHealth(entity, 6);
    first.close();
    world.setHealth(entity, 5);
    logHealthChanges();
    assertThat(heard()).isEmpty();

    world.setHealth(entity, 4);
    assertThat(heard()).containsExactly("5>4");
  }

  @Test
  void aHookThatClampsTheValueHearsItsOwnWriteInTheNextRound() {
    logHealthChanges();
    world.onChangeHealth((it, old, value) -> world.setHealth(it, Math.min(value.points(), 10)));

    world.setHealth(entity, 99);

    assertThat(heard()).containsExactly("7>99", "99>10");
  }

  @Test
  void everyWayToWriteASingletonIsHeardOnceIfItDiffers() {
    world.onChangeScore((old, value) -> log.add(old.points() + ">" + value.points()));

    world.setScore(1);
    world.setScore(2);
    world.sync();
    world.scoreRef().points(3);
    world.sync();
    tickOnce(ChangeHooksTestSystems.score());
    world.setScore(4);

    assertThat(heard()).containsExactly("0>2", "2>3", "3>4");
  }

  @Test
  void aLoadIsHeardForTheSingletonsThatDifferAfterItsAdditions() throws IOException {
    world.setScore(5);
    world.setLives(3);
    InputStream save = saved();
    world.setScore(9);
    world.onChangeScore((old, value) -> log.add(old.points() + ">" + value.points()));
    world.onChangeLives((old, value) -> log.add("lives"));
    world.onAddHealth((it, health) -> log.add("add"));
    logHealthChanges();

    world.load(save);

    assertThat(log).containsExactly("add", "9>5");
  }
}
