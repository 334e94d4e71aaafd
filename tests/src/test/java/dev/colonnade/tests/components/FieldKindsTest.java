package dev.colonnade.tests.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.Bundle;
import dev.colonnade.ByReference;
import dev.colonnade.Checkpoint;
import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.tests.fixture.LossLog;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldKindsTest {
  enum Mood {
    CALM,
    ANGRY {}
  }

  record Vec2(float x, float y) {}

  record Box(Vec2 min, Vec2 max) {}

  @Component
  record Primitives(boolean z, byte b, short s, char c, int i, long j, float f, double d) {}

  @Component
  record Mind(Mood mood, Entity friend) {}

  @Component
  record Body(Box bounds, @ByReference Vec2 pivot) {}

  @Component
  @SuppressWarnings("ArrayRecordComponent") // An array is one of the kinds under test.
  record Notes(String title, List<String> lines, int[] marks) {}

  @Component(name = "Fuel")
  record Tank(int level) {
    Tank {
      if (level < 0) {
        throw new IllegalArgumentException("negative level");
      }
      level = Math.min(level, 100);
    }
  }

  @Component
  record Moved() {}

  @Bundle
  record Inner(Mind mind, Body body) {}

  @Bundle
  record Outer(Primitives primitives, Inner inner, Notes notes) {}

  @Singleton
  record Settings(Mood mood, Entity player, String title, Vec2 origin, @Default("7") int lives) {}

  @Schema({Outer.class, Tank.class, Moved.class, Settings.class})
  interface Kinds {}

  @Query
  interface Whole {
    Primitives primitives();

    Mind mind();

    BodyRef body();

    Notes notes();
  }

  private static final Outer VALUE =
      new Outer(
          new Primitives(
              true,
              Byte.MIN_VALUE,
              Short.MIN_VALUE,
              Character.MAX_VALUE,
              Integer.MIN_VALUE,
              Long.MIN_VALUE,
              -0f,
              Double.NaN),
          new Inner(
              new Mind(Mood.ANGRY, new Entity(-2)),
              new Body(new Box(new Vec2(1, 2), new Vec2(3, 4)), new Vec2(5, 6))),
          new Notes("title", List.of("line"), new int[] {1}));

  private final KindsWorld world = KindsWorld.create();
  private final WholeQuery query = new WholeQuery(world);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyKindOfFieldSurvivesEveryWayARowIsCopied(boolean recorded) {
    KindsChanges x = recorded ? world.commands() : world;
    Entity first = x.spawn(VALUE);
    x.add(x.spawn(), VALUE);
    x.spawnMany(100, VALUE);
    world.apply();
    x.addMoved(first);
    x.add(query, new Moved());
    x.destroy(first);
    x.add(query, VALUE.notes());
    world.apply();
    Checkpoint checkpoint = world.checkpoint();
    world.clear();
    world.trim();
    world.restore(checkpoint);

    for (Iterable<Whole> walk : List.of(query, query.snapshot())) {
      List<Outer> rows = new ArrayList<>();
      walk.forEach(
          row ->
              rows.add(
                  new Outer(
                      row.primitives(), new Inner(row.mind(), row.body().get()), row.notes())));
      assertThat(rows).hasSize(101).containsOnly(VALUE);
    }
  }

  @Test
  void nestedRecordsAreFlattenedUnlessHeldByReference() {
    Entity entity = world.spawn(VALUE);
    BodyRef body = world.bodyRef(entity);
    body.boundsMaxY(9);

    assertThat(body.bounds()).isEqualTo(new Box(new Vec2(1, 2), new Vec2(3, 9)));
    assertThat(body.pivot()).isSameAs(VALUE.inner().body().pivot());
    WholeQuery.Batch batch = query.batches().iterator().next();
    assertThat(batch.body().boundsMinY()[batch.from()]).isEqualTo(2);
    assertThat(batch.mind().mood()[batch.from()]).as("the ordinal of ANGRY").isOne();
    assertThat(batch.mind().friend()[batch.from()]).isEqualTo(-2);
  }

  @Test
  void descriptorsGiveEachColumnsNameAndKind() {
    List<String> columns =
        world.componentTypes().stream()
            .flatMap(type -> type.fields().stream())
            .map(field -> field.name() + ":" + field.kind())
            .toList();

    assertThat(String.join(" ", columns))
        .isEqualTo(
            "boundsMinX:FLOAT boundsMinY:FLOAT boundsMaxX:FLOAT boundsMaxY:FLOAT pivot:REFERENCE"
                + " level:INT mood:ENUM friend:ENTITY title:STRING lines:REFERENCE marks:REFERENCE"
                + " z:BOOLEAN b:BYTE s:SHORT c:CHAR i:INT j:LONG f:FLOAT d:DOUBLE");
  }

  @Test
  void referenceFieldsMayBeNull() {
    Entity entity = world.spawn(VALUE);
    world.setNotes(entity, null, null, null);
    world.bodyRef(entity).pivot(null);
    world.sync();

    assertThat(world.getNotes(entity)).isEqualTo(new Notes(null, null, null));
    assertThat(world.getBody(entity).pivot()).isNull();
  }

  @Test
  void nullIsRefusedForEnumsEntitiesAndFlattenedRecordsWithNothingWritten() {
    Entity entity = world.spawn(VALUE);
    Body halfNull = new Body(new Box(new Vec2(0, 0), null), null);

    assertThatNullPointerException()
        .isThrownBy(() -> world.mindRef(entity).mood(null))
        .withMessageContaining("mood");
    assertThatNullPointerException()
        .isThrownBy(() -> world.setMind(entity, Mood.CALM, null))
        .withMessageContainingAll("friend", "Entity.NONE");
    assertThatNullPointerException()
        .isThrownBy(() -> world.setBody(entity, halfNull))
        .withMessageContaining("max");
    assertThatNullPointerException()
        .isThrownBy(() -> world.add(entity, new Inner(new Mind(Mood.CALM, entity), halfNull)));

    assertThat(new Inner(world.getMind(entity), world.getBody(entity))).isEqualTo(VALUE.inner());
  }

  @Test
  void wholeValuesPassThroughTheConstructorAndSingleFieldsBypassIt() {
    Entity entity = world.spawn();
    world.addFuel(entity, 500);
    TankRef tank = world.fuelRef(entity);
    assertThat(tank.level()).isEqualTo(100);

    tank.level(500);
    assertThat(tank.level()).isEqualTo(500);
    assertThat(tank.get().level()).isEqualTo(100);
    assertThatIllegalArgumentException().isThrownBy(() -> tank.set(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> world.setFuel(entity, -1));
    assertThat(tank.level()).isEqualTo(500);
  }

  @Test
  void aValueThatItsConstructorRefusesIsCountedUnderABudget() {
    KindsCommands buffer = world.createCommands(5);
    try (LossLog log = new LossLog()) {
      buffer.addFuel(world.spawn(), -1);

      assertThat(log.messages()).singleElement().asString().contains("impossible command");
    }
    assertThat(buffer.stats().rejectedCount()).isOne();
    assertThat(buffer.stats().isEmpty()).isTrue();
  }

  @Test
  void aDescriptionShowsWhatIsStoredWhetherTheConstructorWouldClampOrRefuseIt() {
    Entity entity = world.spawn();
    world.addFuel(entity, 5);
    assertThat(world.describe(entity)).contains(new Tank(5).toString());

    for (int level : new int[] {500, -1}) {
      world.fuelRef(entity).level(level);
      assertThat(world.describe(entity)).contains("Fuel[level=" + level + "]");
    }
  }

  @Test
  void aValueThatNoHookCanBeGivenFailsTheSyncButNotTheOtherHooks() {
    List<Integer> heard = new ArrayList<>();
    world.onRemoveFuel((entity, old) -> heard.add(old.level()));
    for (int level : new int[] {-1, 2}) {
      Entity entity = world.spawn();
      world.addFuel(entity, 0);
      world.fuelRef(entity).level(level);
      world.destroy(entity);
    }

    assertThatIllegalArgumentException()
        .isThrownBy(world::sync)
        .withMessageContainingAll("onRemoveFuel", "Entity(0v1)", "Fuel[level=-1]")
        .havingCause()
        .withMessage("negative level");
    assertThat(heard).containsExactly(2);
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void aSingletonStartsWithEachFieldsDefault() {
    assertThat(world.getSettings())
        .isEqualTo(new Settings(Mood.CALM, Entity.NONE, null, new Vec2(0, 0), 7));
  }
}
