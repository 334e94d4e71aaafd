package dev.colonnade.tests.prefabs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A world that refused an instance goes on issuing the handles of one that was never asked. */
class RefusedInstancesTest extends PrefabFixture {
  private record Unhashable() {
    @Override
    public int hashCode() {
      throw new UnsupportedOperationException();
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 0", "1, 0, 0", "0, 0, 1", "1, 0, 3", "100, 90, 0", "100, 90, 5", "100, 9, 5"})
  void whateverSlotsWereFreeOrSetAside(int settled, int destroyed, int pending) {
    EntityPrefab refused = family(40).with(new Zone.Style(new Unhashable()));
    List<Function<ZoneWorld, Object>> sequels =
        List.of(ZoneWorld::checksum, RefusedInstancesTest::nextHandles);

    for (Function<ZoneWorld, Object> sequel : sequels) {
      ZoneWorld asked = populate(settled, destroyed, pending);
      assertThatIllegalArgumentException().isThrownBy(() -> asked.instantiate(refused));

      assertThat(sequel.apply(asked))
          .isEqualTo(sequel.apply(populate(settled, destroyed, pending)));
    }
  }

  private static ZoneWorld populate(int settled, int destroyed, int pending) {
    ZoneWorld world = ZoneWorld.create();
    List<Entity> entities = Stream.generate(world::spawn).limit(settled).toList();
    entities.subList(0, destroyed).forEach(world::destroy);
    world.sync();
    for (int i = 0; i < pending; i++) {
      world.spawn();
    }
    return world;
  }

  private static List<Object> nextHandles(ZoneWorld world) {
    List<Object> seen = new ArrayList<>();
    seen.add(world.createLocalCommands().spawn());
    seen.add(world.commands().spawn());
    seen.add(world.spawn());
    world.clear();
    seen.add(world.checksum());
    return seen;
  }
}
