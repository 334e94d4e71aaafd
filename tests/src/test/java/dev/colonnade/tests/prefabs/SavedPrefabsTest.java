package dev.colonnade.tests.prefabs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.FormerName;
import dev.colonnade.LoadOptions;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.World;
import dev.colonnade.tests.fixture.AnythingQuery;
import dev.colonnade.tests.fixture.Colony;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.prefabs.Zone.Socket;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedPrefabsTest extends PrefabFixture {
  @Component
  @FormerName("Health")
  record Hull(@FormerName("points") long strength, @Default("2") int armour) {}

  @Component
  record Distance(float metres) {}

  @Schema({Hull.class, Distance.class})
  interface Sequel {}

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void instantiatingALoadedSaveIsMergingIt(int seed) throws IOException {
    byte[] save = saveOf(colony(seed));
    GameWorld merging = colony(0);
    GameWorld instantiating = colony(0);
    List<HookLog.Event> mergeLog = HookLog.of(merging);
    List<HookLog.Event> instanceLog = HookLog.of(instantiating);

    List<Entity> merged = toList(merging.merge(in(save)));
    List<Entity> instance = instantiate(instantiating, instantiating.loadPrefab(in(save)));

    assertThat(instance).hasSizeGreaterThan(100).isEqualTo(merged);
    assertThat(instantiating.diff(merging)).isEmpty();
    assertThat(instantiating.checksum()).isEqualTo(merging.checksum());
    assertThat(instanceLog).isNotEmpty().isEqualTo(mergeLog);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void instantiatingACaptureInAnotherWorldIsMergingItsSave(int seed) throws IOException {
    GameWorld source = colony(seed);
    List<Entity> members = new ArrayList<>(toList(new AnythingQuery(source).entities()));
    Collections.shuffle(members, new Random(seed));
    EntityPrefab prefab =
        source.capture(listOf(members.subList(20, members.size()).toArray(Entity[]::new)));
    GameWorld merging = colony(0);
    GameWorld instantiating = colony(0);
    List<HookLog.Event> mergeLog = HookLog.of(merging);
    List<HookLog.Event> instanceLog = HookLog.of(instantiating);

    List<Entity> merged = toList(merging.merge(in(save(prefab))));
    List<Entity> instance = instantiate(instantiating, prefab);

    assertThat(instance).hasSize(prefab.size()).isEqualTo(merged);
    assertThat(instantiating.diff(merging)).isEmpty();
    assertThat(instantiating.checksum()).isEqualTo(merging.checksum());
    assertThat(instanceLog).isNotEmpty().isEqualTo(mergeLog);
  }

  @Test
  void aPrefabsFileIsAnOrdinarySaveWithoutSingletons(@TempDir Path folder) throws IOException {
    world.setScore(7);
    EntityPrefab prefab = family(3);
    Path file = folder.resolve("family.save");
    GameWorld loaded = GameWorld.create();

    prefab.save(file);
    loaded.load(file);

    assertThat(file).hasBinaryContent(save(prefab));
    assertThat(loaded.getScore().points()).isZero();
    assertThat(loaded.entityCount()).isEqualTo(3);
    assertThat(points(loaded, instantiate(loaded, loaded.loadPrefab(file))))
        .containsExactly(0, 1, 2);
  }

  @Test
  void aWorldsSaveGivesItsEntitiesByAscendingHandleAndLeavesTheRest() throws IOException {
    world.addFrozen(unit(0));
    world.destroy(unit(1));
    world.addVisible(unit(2));
    world.addFrozen(unit(3));
    world.setScore(7);
    GameWorld host = GameWorld.create();
    long before = host.checksum();

    EntityPrefab prefab = host.loadPrefab(in(saveOf(world)));

    assertThat(host.checksum()).isEqualTo(before);
    assertThat(points(host, instantiate(host, prefab))).containsExactly(0, 2, 3);
    assertThat(host.getScore().points()).isZero();
  }

  @Test
  void prefabsFollowOneAnotherInAStreamEvenIfOneIsEmpty() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    for (EntityPrefab prefab : List.of(family(2), capture(), family(3))) {
      prefab.save(out);
    }
    InputStream in = in(out.toByteArray());

    assertThat(List.of(world.loadPrefab(in), world.loadPrefab(in), world.loadPrefab(in)))
        .map(EntityPrefab::size)
        .containsExactly(2, 0, 3);
    assertThat(in).isEmpty();
  }

  @Test
  void anOldPrefabLoadsIntoAChangedSchemaGivenItsOptions() throws IOException {
    byte[] save = save(family(2).with(new Frozen()));
    SequelWorld sequel = SequelWorld.create();
    LoadOptions options =
        LoadOptions.strict()
            .dropping("Frozen")
            .migrating("Position", Distance.class, old -> new Distance(10 * old.getFloat("x")));

    assertThatIOException()
        .isThrownBy(() -> sequel.loadPrefab(in(save)))
        .withMessageContainingAll("Frozen", "Position");
    List<Entity> pair = instantiate(sequel, sequel.loadPrefab(in(save), options));

    assertThat(sequel.getHull(pair.get(1))).isEqualTo(new Hull(1, 2));
    assertThat(sequel.getDistance(pair.get(1))).isEqualTo(new Distance(10));
    assertThat(sequel.parentOf(pair.get(1))).isEqualTo(pair.get(0));
  }

  @Test
  void aSaveThatIsCutShortOrHasAnyByteAlteredIsRefused() throws IOException {
    byte[] save = save(family(2).with(new Material("oak")));
    long before = world.checksum();

    for (int at = 0; at < save.length; at++) {
      byte[] cut = Arrays.copyOf(save, at);
      byte[] altered = save.clone();
      altered[at] ^= 0x10;

      assertThatIOException().as("cut at %d", at).isThrownBy(() -> world.loadPrefab(in(cut)));
      assertThatIOException().as("byte %d", at).isThrownBy(() -> world.loadPrefab(in(altered)));
    }
    assertThat(world.checksum()).isEqualTo(before);
  }

  @Test
  void aMissingFileIsNamed(@TempDir Path folder) {
    assertThatIOException()
        .isThrownBy(() -> world.loadPrefab(folder.resolve("absent.save")))
        .withMessageContaining("absent.save");
  }

  @Test
  void aFieldWithoutACodecIsNamedAndTheOldFileStays(@TempDir Path folder) throws IOException {
    EntityPrefab prefab = family(1);
    Path file = folder.resolve("unit.save");
    prefab.save(file);

    assertThatIllegalStateException()
        .isThrownBy(() -> prefab.with(new Socket(new Object())).save(file))
        .withMessageContaining("Socket.connection");

    assertThat(file).hasBinaryContent(save(prefab));
  }

  /** A world with free slots, shared values, enable bits and edges of several relations. */
  private static GameWorld colony(int seed) {
    GameWorld colony = Colony.populate(seed, 400);
    try (Schedule schedule = Colony.schedule(colony).build()) {
      schedule.tick(1);
      schedule.tick(1);
    }
    return colony;
  }

  private static byte[] saveOf(World world) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.save(out);
    return out.toByteArray();
  }
}
