import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.*;

/** One simple name in several packages, whose names are those of generated variables. */
public final class Main implements Runnable {
  @Bundle record Stock(entity.Item first, store.Item second, row.Item third) {}
  @Schema(Stock.class) interface Shop {}
  @Query interface Shelf { entity.ItemRef row(); store.Item entity(); row.ItemView store(); }

  @Override
  public void run() {
    ShopWorld world = ShopWorld.create();
    var first = new entity.Item(1, 2, 3);
    var second = new store.Item(4, 5, store.Item.Kind.D, entity.Item.Kind.B, first);
    Entity e = world.spawn(new Stock(first, second, new row.Item(0)));
    try (Schedule schedule = Schedule.of(world, row.ItemSystems.grow())) {
      schedule.tick(1);
    }
    assertThat(world.getItem(e)).isEqualTo(first);
    assertThat(world.getWare(e)).isEqualTo(second);
    assertThat(new ShelfQuery(world).get(e).store().java()).isEqualTo(8);
  }
}
