package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.in;
import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.LoadOptions;
import dev.colonnade.World;
import dev.colonnade.tests.fixture.Allocations;
import dev.colonnade.tests.saves.evolution.after.PatchWorld;
import dev.colonnade.tests.saves.evolution.after.SurvivorQuery;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Reads any bytes into a world that is in use. They must be refused with an {@code IOException} and
 * no change, or give a sound world that survives another save.
 */
abstract class Reading<W extends World> {
  static final Reading<RealmWorld> REALM = new IntoRealm();
  static final Reading<PatchWorld> PATCH = new IntoPatch();

  // Generous, because the garbage of Jazzer's hooks is counted too.
  private static final int BASE_BYTES = 500_000;
  private static final int BYTES_PER_BYTE = 1000;
  private static final int SPAWNS = 20;

  abstract W worldInUse();

  abstract EntityList entities(W world);

  abstract void checkEntity(W world, Entity entity);

  final boolean accepts(byte[] save, LoadOptions options, boolean merges) throws IOException {
    W world = worldInUse();
    long before = world.checksum();
    AtomicBoolean accepted = new AtomicBoolean();
    long allowed = BASE_BYTES + (long) BYTES_PER_BYTE * save.length;
    if (Allocations.during(() -> accepted.set(read(world, save, options, merges))) > allowed) {
      // The first run of any code also pays for loading its classes.
      W again = worldInUse();
      assertThat(Allocations.during(() -> read(again, save, options, merges)))
          .as("bytes allocated for a save of %s", save.length)
          .isLessThanOrEqualTo(allowed);
    }
    if (accepted.get()) {
      requireSound(world);
    } else {
      assertThat(world.checksum()).isEqualTo(before);
    }
    return accepted.get();
  }

  private static boolean read(World world, byte[] save, LoadOptions options, boolean merges) {
    try {
      if (merges) {
        world.merge(in(save), options);
      } else {
        world.load(in(save), options);
      }
      return true;
    } catch (IOException refused) {
      return false;
    }
  }

  private void requireSound(W world) throws IOException {
    EntityList all = entities(world);
    Set<Integer> slots = new HashSet<>();
    for (Entity entity : all) {
      assertThat(world.isAlive(entity) && slots.add(entity.index())).isTrue();
      assertThat(world.ancestorsOf(entity)).doesNotContain(entity);
      for (ComponentType<?> type : world.componentTypes()) {
        if (world.has(entity, type)) {
          assertThat(world.get(entity, type)).isNotNull();
        }
      }
      checkEntity(world, entity);
    }
    assertThat(world.entityCount()).isEqualTo(all.size());

    Realms.tick(world);
    W copy = worldInUse();
    copy.load(in(save(world)));
    assertThat(copy.diff(world)).isEmpty();
    assertThat(copy.checksum()).isEqualTo(world.checksum());

    for (int i = 0; i < SPAWNS; i++) {
      Entity spawned = world.spawn();
      assertThat(slots.add(spawned.index())).isTrue();
      assertThat(copy.spawn()).isEqualTo(spawned);
    }
    all.forEach(world::destroy);
    assertThat(entities(world)).hasSize(SPAWNS);
  }

  private static final class IntoRealm extends Reading<RealmWorld> {
    @Override
    RealmWorld worldInUse() {
      return Realms.small();
    }

    @Override
    EntityList entities(RealmWorld world) {
      return new ResidentQuery(world).entities();
    }

    @Override
    void checkEntity(RealmWorld world, Entity entity) {
      for (Entity target : world.knowsTargets(entity)) {
        assertThat(world.knowsSources(target)).containsOnlyOnce(entity);
        assertThat(world.getKnows(entity, target)).isNotNull();
      }
      // A save that lists it without fields loads, but by design no world with it can be saved.
      if (world.hasSocket(entity)) {
        world.removeSocket(entity);
      }
    }
  }

  private static final class IntoPatch extends Reading<PatchWorld> {
    @Override
    PatchWorld worldInUse() {
      PatchWorld world = PatchWorld.create();
      Entity entity = world.spawn();
      world.addColor(entity, 1);
      world.addLoves(entity, world.spawn(), 2, 3);
      return world;
    }

    @Override
    EntityList entities(PatchWorld world) {
      return new SurvivorQuery(world).entities();
    }

    @Override
    void checkEntity(PatchWorld world, Entity entity) {
      for (Entity target : world.lovesTargets(entity)) {
        assertThat(world.lovesSources(target)).containsOnlyOnce(entity);
        assertThat(world.getLoves(entity, target)).isNotNull();
      }
    }
  }
}
