package dev.colonnade.tests.components;

import static dev.colonnade.tests.fixture.HookLog.added;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ByReference;
import dev.colonnade.Codec;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.SaveWith;
import dev.colonnade.Schema;
import dev.colonnade.tests.components.SharedValuesTest.Style;
import dev.colonnade.tests.components.SharedValuesTest.Styling;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Unit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A shared value whose {@code hashCode} or {@code equals} throws costs only its own change. */
class UnhashableValuesTest {
  private record Unhashable() {
    @Override
    public int hashCode() {
      throw new UnsupportedOperationException();
    }
  }

  private record Incomparable() {
    @Override
    public boolean equals(Object other) {
      throw new UnsupportedOperationException();
    }

    @Override
    public int hashCode() {
      return 1;
    }
  }

  /** Comes back from a save without the name by which it is hashed. */
  record Image(String name) {
    @Override
    public int hashCode() {
      return name.hashCode();
    }
  }

  static final class Forgetful implements Codec<Image> {
    @Override
    public void write(Image image, DataOutput out) {}

    @Override
    public Image read(DataInput in) {
      return new Image(null);
    }
  }

  @Component(shared = true)
  record Texture(@ByReference @SaveWith(Forgetful.class) Image image) {}

  @Schema(Texture.class)
  interface Textured {}

  enum Change {
    ADD,
    ADD_BUNDLE,
    ADD_TO_QUERY,
    SPAWN,
    SPAWN_MANY
  }

  private final StyledWorld world = StyledWorld.create();
  private final LivingQuery living = new LivingQuery(world);
  private final Entity unit = world.spawn(Unit.of(1));

  @ParameterizedTest
  @EnumSource
  void aChangeOnTheWorldThrowsAndChangesNothing(Change change) {
    world.sync();
    List<HookLog.Event> log = HookLog.of(world);

    assertFails(() -> make(change, world, new Unhashable()));
    world.sync();

    assertThat(world.entityCount()).isOne();
    assertThat(world.hasStyle(unit)).isFalse();
    assertThat(world.getHealth(unit)).isEqualTo(new Health(1));
    assertThat(log).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aReplaySkipsTheCommandAndRunsTheRestWithItsHooks(Change change) {
    world.sync();
    List<HookLog.Event> log = HookLog.of(world);
    StyledCommands commands = world.createLocalCommands();
    make(change, commands, new Unhashable());
    Entity later = commands.spawn(new Styling(new Health(7), new Style("plain")));
    commands.addFrozen(unit);

    assertFails(() -> world.apply(commands));

    assertThat(world.entityCount()).isEqualTo(2);
    assertThat(world.hasStyle(unit)).isFalse();
    assertThat(world.getHealth(unit)).isEqualTo(new Health(1));
    assertThat(world.getStyle(later)).isEqualTo(new Style("plain"));
    assertThat(log).containsExactly(added(later, new Health(7)), added(unit, new Frozen()));
    assertThat(commands.stats().skippedCount()).isEqualTo(change == Change.SPAWN_MANY ? 3 : 1);
    assertThat(commands.stats().isEmpty()).isTrue();
  }

  @Test
  void aSkippedSpawnsHandleStaysDead() {
    Entity skipped =
        world.commands().spawn(new Styling(new Health(2), new Style(new Unhashable())));
    assertFails(world::apply);

    for (int i = 0; i < 1000; i++) {
      assertThat(world.spawn(Unit.of(i))).isNotEqualTo(skipped);
    }
    assertThat(world.isAlive(skipped)).isFalse();
  }

  @Test
  void aValueThatCannotBeComparedIsKeptUntilItsLastEntityGoes() {
    Incomparable first = new Incomparable();
    world.addStyle(unit, first);
    Entity other = world.spawn(Unit.of(2));
    world.commands().addStyle(other, new Incomparable());
    world.commands().destroy(unit);

    assertFails(world::apply);
    assertThat(world.isAlive(unit)).isFalse();

    world.addStyle(other, first);
    world.sync();
    assertThat(world.getStyle(other).key()).isSameAs(first);
  }

  @Test
  void aValueThatOverflowsTheStackIsSkippedToo() {
    List<Object> cycle = new ArrayList<>();
    cycle.add(List.of(cycle));
    world.commands().addStyle(unit, cycle);
    world.commands().addFrozen(unit);

    assertThatIllegalArgumentException()
        .isThrownBy(world::apply)
        .withCauseInstanceOf(StackOverflowError.class);

    assertThat(world.hasFrozen(unit)).isTrue();
  }

  @Test
  void aSaveWithSuchAValueIsRefusedAndChangesNothing() throws IOException {
    TexturedWorld textured = TexturedWorld.create();
    Entity entity = textured.spawn();
    textured.addTexture(entity, new Image("oak"));
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    textured.save(save);
    long checksum = textured.checksum();

    assertThatIOException()
        .isThrownBy(() -> textured.load(new ByteArrayInputStream(save.toByteArray())))
        .withMessageContaining("Texture")
        .withCauseInstanceOf(NullPointerException.class);
    assertThatIOException()
        .isThrownBy(() -> textured.merge(new ByteArrayInputStream(save.toByteArray())));

    assertThat(textured.getTexture(entity).image().name()).isEqualTo("oak");
    assertThat(textured.checksum()).isEqualTo(checksum);
  }

  private void make(Change change, StyledChanges changes, Object key) {
    Styling styling = new Styling(new Health(2), new Style(key));
    switch (change) {
      case ADD -> changes.addStyle(unit, key);
      case ADD_BUNDLE -> changes.add(unit, styling);
      case ADD_TO_QUERY -> changes.add(living, styling.style());
      case SPAWN -> changes.spawn(styling);
      case SPAWN_MANY -> changes.spawnMany(3, styling);
    }
  }

  private static void assertFails(ThrowingCallable change) {
    assertThatIllegalArgumentException()
        .isThrownBy(change)
        .withMessageContaining("Style")
        .withCauseInstanceOf(UnsupportedOperationException.class);
  }
}
