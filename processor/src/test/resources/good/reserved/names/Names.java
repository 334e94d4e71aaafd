package names;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ForEach;
import dev.colonnade.Schedule;

/** Uses package-private records that are named like keywords and well-known types. */
public final class Names implements Runnable {
  public Names() {}

  @ForEach
  static void walk(StaticRef walk, Switch clock, Entity context, Walk row, dev.colonnade.Entity entity) {
    walk.row(clock.set() + context.entity() + row.Cursors());
  }

  @java.lang.Override
  public void run() {
    AllWorld world = AllWorld.create();
    dev.colonnade.Entity e = world.spawn(new Slot(new Static(1, 2, 3, 4), new Switch(10), new Override()));
    world.addEntity(e, 20);
    world.addWalk(e, 30, 0, 0, 0);
    world.addString(e, "text", 1);
    world.addBatch(e, 7);
    world.add$Price$L(e, 8, 9);
    world.addGröße(e, 11);
    world.add(e, new Link(new Link(null)));
    world.switchRef(e).set(40);
    try (Schedule schedule = Schedule.of(world, NamesSystems.walk())) {
      schedule.tick(1);
    }
    Row row = new RowQuery(world).get(e);
    assertThat(row.at().get()).isEqualTo(new Static(1, 90, 3, 4));
    assertThat(row.columns()).isEqualTo(new String("text", 1));
    assertThat(row.source().size()).isEqualTo(7);
    assertThat(row.from()).isEqualTo(e);
    assertThat(world.$Price$LRef(e).$T()).isEqualTo(8);
    assertThat(world.größeRef(e).höhe()).isEqualTo(11);
    assertThat(world.getLink(e).next()).isEqualTo(new Link(null));
  }
}
