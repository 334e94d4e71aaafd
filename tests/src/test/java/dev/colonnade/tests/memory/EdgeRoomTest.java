package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Weight;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

class EdgeRoomTest extends WorldFixture {
  private static final int COUNT = 2_000;

  private final List<Entity> units = units(COUNT);

  @Test
  void edgesThatComeAndGoReuseTheirRoom() {
    linkAndUnlink();
    long warm = Weight.of(world);

    for (int round = 0; round < 4; round++) {
      linkAndUnlink();
    }

    assertThat(Weight.of(world)).isLessThan(warm + COUNT);
  }

  @Test
  void aTrimGivesBackTheRoomOfEdgesThatHaveAllGone() {
    world.trim();
    long before = Weight.of(world);
    linkAndUnlink();

    world.trim();

    assertThat(Weight.of(world)).isLessThan(before + 2 * COUNT);
  }

  private void linkAndUnlink() {
    units.forEach(unit -> world.addLikes(unit, units.get(0), 1));
    world.sync();
    units.forEach(unit -> world.removeLikes(unit, units.get(0)));
    world.sync();
  }
}
