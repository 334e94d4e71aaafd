package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.IndexKey;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import org.junit.jupiter.api.Test;

/** The code of docs/indexes.md. */
class IndexesPageTest {
  // @start region=index-key
  @Component
  record Player(@IndexKey long id, int credit) {}

  // @end

  // @start region=index-record-key
  record Cell(int x, int y) {}

  @Component
  record Tile(@IndexKey Cell cell) {}

  // @end

  @Component
  record Gift(long to) {}

  @Component
  record Delivered(Entity to) {}

  @Schema({Player.class, Tile.class, Gift.class, Delivered.class})
  interface Server {}

  // @start region=index-system
  @ForEach(parallel = true)
  static void deliver(Entity entity, Gift gift, PlayerIndex players, ServerCommands commands) {
    Entity player = players.firstById(gift.to());
    if (player.equals(Entity.NONE)) {
      commands.destroy(entity);
    } else {
      commands.addDelivered(entity, player);
    }
  }

  // @end

  private final ServerWorld world = ServerWorld.create();
  private final Entity ada = world.spawn();

  @Test
  void indexFollowsAnAddAndASetAtOnce() {
    // @start region=index-use
    PlayerIndex players = new PlayerIndex(world);

    world.addPlayer(ada, 42, 100);
    assertThat(players.firstById(42)).isEqualTo(ada);

    world.setPlayer(ada, 43, 100);
    assertThat(players.firstById(42)).isEqualTo(Entity.NONE);
    // @end
  }

  @Test
  void recordKeyFindsWhatSharesAllItsFields() {
    world.add(ada, new Tile(new Cell(3, 4)));
    world.add(world.spawn(), new Tile(new Cell(3, 5)));
    TileIndex tiles = new TileIndex(world);
    // @start region=index-record-use
    assertThat(tiles.allByCell(new Cell(3, 4))).containsExactly(ada);
    // @end
  }

  @Test
  void parallelSystemFindsEachGiftsPlayer() {
    world.addPlayer(ada, 42, 0);
    Entity gift = world.spawn();
    Entity stray = world.spawn();
    world.addGift(gift, 42);
    world.addGift(stray, 7);
    try (Schedule schedule = Schedule.of(world, IndexesPageTestSystems.deliver())) {
      schedule.tick(1);
    }
    assertThat(world.getDelivered(gift).to()).isEqualTo(ada);
    assertThat(world.isAlive(stray)).isFalse();
  }
}
