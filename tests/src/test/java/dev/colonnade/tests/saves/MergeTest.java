package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.dump;
import static dev.colonnade.tests.saves.Realms.in;
import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.TableInfo;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class MergeTest {
  private final RealmWorld world = Realms.play(RealmWorld.create(), 1, 300);

  @Test
  void fieldsSharedValuesAndEdgesFollowTheNewHandles() throws IOException {
    EntityList added = world.merge(in(save(Realms.small())));

    assertThat(added).hasSize(5).allMatch(world::isAlive);
    Entity king = added.get(0);
    Entity knight = added.get(1);
    Entity squire = added.get(2);
    Entity dragon = added.get(3);
    assertThat(world.getEvery(king)).isEqualTo(Realms.EXTREMES);
    assertThat(world.getAim(knight).at()).isEqualTo(dragon);
    assertThat(world.getTeam(knight)).isEqualTo(new Realm.Team("crown", king));
    assertThat(world.childrenOf(king)).containsExactly(squire, knight);
    assertThat(world.knowsTargets(king)).containsExactly(knight, dragon, king);
    assertThat(world.knowsSources(dragon)).containsExactly(squire, king);
    assertThat(world.getKnows(squire, dragon).through()).isEqualTo(knight);
    assertThat(world.isAsleepEnabled(dragon)).isFalse();
    assertThat(world.isAsleepEnabled(squire)).isTrue();
  }

  @Test
  void aDeadReferenceStaysDeadThoughItsBitsAreAliveHere() throws IOException {
    RealmWorld prefab = RealmWorld.create();
    Entity gone = prefab.spawn();
    prefab.destroy(gone);
    prefab.sync();
    Entity heir = prefab.spawn();
    prefab.addAim(heir, gone);
    prefab.addKnows(heir, heir, 0, new Entity(-1));
    RealmWorld host = RealmWorld.create();
    assertThat(host.spawn()).isEqualTo(gone);

    Entity added = host.merge(in(save(prefab))).get(0);

    assertThat(host.getAim(added).at()).isEqualTo(Entity.NONE);
    assertThat(host.getKnows(added, added).through()).isEqualTo(Entity.NONE);
  }

  @Test
  void whatWasThereStaysAsItWas() throws IOException {
    List<String> before = dump(world);
    int count = world.entityCount();
    Entity reserved = world.commands().spawn();

    EntityList added = world.merge(in(save(Realms.play(Realms.small(), 2, 500))));

    assertThat(dump(world)).containsAll(before);
    world.apply();
    assertThat(world.isAlive(reserved)).isTrue();
    assertThat(world.entityCount()).isEqualTo(count + added.size() + 1);
    assertThat(dump(Realms.load(save(world)))).isEqualTo(dump(world));
  }

  @Test
  void copiesOfAPrefabJoinOneTableWithTheirOwnEnableBits() throws IOException {
    RealmWorld prefab = RealmWorld.create();
    for (int i = 0; i < 3; i++) {
      Entity entity = prefab.spawn();
      prefab.addTeam(entity, "guards", Entity.NONE);
      prefab.addAsleep(entity, i);
      prefab.setAsleepEnabled(entity, i != 1);
    }
    byte[] save = save(prefab);
    RealmWorld host = RealmWorld.create();

    for (int copy = 0; copy < 50; copy++) {
      host.merge(in(save));
    }

    assertThat(host.tables()).extracting(TableInfo::rows).containsExactly(150);
    assertThat(new ResidentQuery(host).entities())
        .allMatch(entity -> host.isAsleepEnabled(entity) == (host.getAsleep(entity).turns() != 1));
  }

  @Test
  void aRefusedMergeUsesUpNoHandle() throws IOException {
    byte[] save = save(Realms.small());
    long before = world.checksum();

    assertThatIOException().isThrownBy(() -> world.merge(in(Arrays.copyOf(save, save.length - 1))));

    assertThat(world.checksum()).isEqualTo(before);
  }
}
