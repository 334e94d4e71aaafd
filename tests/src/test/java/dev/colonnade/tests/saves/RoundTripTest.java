package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.dump;
import static dev.colonnade.tests.saves.Realms.in;
import static dev.colonnade.tests.saves.Realms.load;
import static dev.colonnade.tests.saves.Realms.play;
import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.TableInfo;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
  private final RealmWorld world = RealmWorld.create();

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 30, 1000, 20_000})
  void aLoadedWorldHoldsTheSameAndContinuesTheSame(int steps) throws IOException {
    Realms.tick(play(world, steps, steps));
    byte[] save = save(world);
    RealmWorld loaded = play(RealmWorld.create(), 99, 500);

    loaded.load(in(save));

    assertThat(dump(loaded)).isEqualTo(dump(world));
    assertThat(loaded.checksum()).isEqualTo(world.checksum());
    assertThat(save(loaded)).isEqualTo(save);
    assertThat(dump(play(loaded, 5, 1000))).isEqualTo(dump(play(world, 5, 1000)));
  }

  @Test
  void columnsLongerThanABlockKeepEveryValueAtAnyAlignment() throws IOException {
    for (int i = 0; i < 70_000; i++) {
      Entity entity = world.spawn();
      world.addSpot(entity, i, -i);
      world.addEvery(
          entity, i % 3 == 0, (byte) i, (short) i, (short) -i, (char) i, i, ~i, Realm.Mood.ANGRY);
    }
    for (String title : List.of("", "a", "abc")) {
      world.setRules(0, title, Entity.NONE);
      assertThat(load(save(world)).diff(world)).isEmpty();
    }
  }

  @Test
  void theBitsOfANaNSurvive() throws IOException {
    Entity entity = world.spawn();
    world.addSpot(entity, Float.intBitsToFloat(0x7FC01234), 0);

    assertThat(Float.floatToRawIntBits(load(save(world)).getSpot(entity).x()))
        .isEqualTo(0x7FC01234);
  }

  @Test
  void sharedValuesOfDifferentArchetypesKeepTheirOrderForWhenTheyMeet() throws IOException {
    Entity later = world.spawn();
    Entity earlier = world.spawn();
    world.addSpot(earlier, 0, 0);
    world.addTeam(earlier, "old", Entity.NONE);
    world.addTeam(later, "new", Entity.NONE);
    RealmWorld loaded = load(save(world));

    loaded.removeSpot(earlier);
    loaded.sync();

    assertThat(new ResidentQuery(loaded).entities()).containsExactly(earlier, later);
  }

  @Test
  void whatIsTransientIsAbsentOrDefaultAfterALoadAndTheChecksumIsTheSame() throws IOException {
    for (int i = 0; i < 200; i++) {
      Entity entity = world.spawn();
      world.addLabel(entity, "label " + i, i);
      world.addSkin(entity, i % 2, i % 5);
      world.addAsleep(entity, i);
      world.setAsleepEnabled(entity, i % 7 != 0);
      if (i % 3 == 0) {
        world.addGlow(entity, new Object());
        world.addSees(entity, entity);
      }
    }
    world.setCamera(5);
    RealmWorld loaded = RealmWorld.create();
    loaded.setCamera(8);

    loaded.load(in(save(world)));

    assertThat(loaded.checksum()).isEqualTo(world.checksum());
    assertThat(loaded.diff(world)).isEmpty();
    assertThat(loaded.getCamera().zoom()).isEqualTo(1);
    assertThat(loaded.tables()).extracting(TableInfo::rows).containsExactly(100, 100);
    for (Entity entity : new ResidentQuery(loaded).entities()) {
      int i = entity.index();
      assertThat(loaded.getLabel(entity)).isEqualTo(new Realm.Label("label " + i, 7));
      assertThat(loaded.getSkin(entity)).isEqualTo(new Realm.Skin(i % 2, 0));
      assertThat(loaded.isAsleepEnabled(entity)).isEqualTo(i % 7 != 0);
      assertThat(loaded.hasGlow(entity) || loaded.hasSees(entity, entity)).isFalse();
    }
  }

  @Test
  void rolledBackHistoryAndCapacityLeaveNoTraceInTheBytes() throws IOException {
    RealmWorld straight = play(RealmWorld.create(), 1, 300);
    RealmWorld other = play(RealmWorld.create(), 1, 300);
    byte[] midway = save(straight);
    Checkpoint checkpoint = other.checkpoint();
    play(other, 2, 3000).restore(checkpoint);
    other.trim();

    assertThat(save(other)).isEqualTo(midway);
    assertThat(save(play(other, 3, 300))).isEqualTo(save(play(straight, 3, 300)));
  }

  @Test
  void queriesAndCheckpointsFromBeforeALoadKeepWorking() throws IOException {
    List<String> before = dump(play(world, 1, 500));
    ResidentQuery query = new ResidentQuery(world);
    assertThat(query.count()).isGreaterThan(5);
    Checkpoint checkpoint = world.checkpoint();

    world.load(in(save(Realms.small())));
    assertThat(query.count()).isEqualTo(5);

    world.restore(checkpoint);
    assertThat(dump(world)).isEqualTo(before);
  }

  @Test
  void aLoadVoidsRecordedCommands() throws IOException {
    byte[] save = save(Realms.small());
    RealmCommands local = world.createLocalCommands();
    local.spawn();
    world.commands().destroy(world.spawn());

    world.load(in(save));
    world.apply(local);
    world.apply();

    assertThat(save(world)).isEqualTo(save);
  }

  @Test
  void aReferenceWithoutACodecIsNamedBeforeAByteIsWritten() {
    play(world, 1, 5000).addSocket(world.spawn(), new Object());
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    assertThatIllegalStateException()
        .isThrownBy(() -> world.save(out))
        .withMessageContainingAll("Socket.connection", "@SaveWith", "@Transient");
    assertThatIllegalStateException()
        .isThrownBy(world::checksum)
        .withMessageContaining("Socket.connection");
    assertThat(out.size()).isZero();
  }

  @Test
  void anOrdinalThatNoConstantHasIsRefusedWhenSavedAndNotOnlyWhenLoaded() {
    world.add(world.spawn(), Realms.EXTREMES);
    for (MoodyQuery.Batch batch : new MoodyQuery(world).batches()) {
      batch.every().mood()[batch.from()] = 3;
    }

    assertThatIllegalStateException()
        .isThrownBy(() -> save(world))
        .withMessageContaining("Every.mood");
  }

  @Test
  void aRetiredSlotIsNeverIssuedAfterALoad() throws IOException {
    Entity last = SaveBytes.handle(0, Integer.MAX_VALUE);
    world.load(
        in(new SaveBytes().ints(0).timeZero().ints(1, 1).handles(last).ints(0, 0, 0).toSave()));
    world.destroy(last);

    RealmWorld loaded = load(save(world));

    assertThat(loaded.checksum()).isEqualTo(world.checksum());
    assertThat(loaded.spawn()).isEqualTo(SaveBytes.handle(1, 1));
  }
}
