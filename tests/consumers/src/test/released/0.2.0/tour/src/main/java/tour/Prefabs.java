// Frozen with release 0.2.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.same;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.LoadOptions;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tour.data.AccountIndex;
import tour.data.BaseWorld;
import tour.data.Data.Friend;
import tour.data.Data.Health;
import tour.data.Data.Name;
import tour.data.Data.Shield;

/** Copies of entities, and saves of checkpoints. */
final class Prefabs {
  private final GameWorld world = GameWorld.create();
  private final Entity model = SavedPrefab.build(world);
  private final EntityPrefab ship = world.capture(model);

  private Prefabs() {}

  @Run
  void launch(GameCommands commands) {
    commands.instantiate(ship);
  }

  static void run(Path scratch) throws IOException {
    new Prefabs().instances();
    new Prefabs().buffers();
    new Prefabs().saves(scratch.resolve("ship.save"));
    new Prefabs().checkpoints(scratch.resolve("world.save"));
  }

  private void instances() {
    same(ship.size(), 4);
    SavedPrefab.check(ship);

    Entity turret = world.childrenOf(model).get(0);
    EntityList copies = world.instantiate(ship, new EntityList());
    same(copies.size(), 4);
    same(world.getFriend(world.childrenOf(copies.get(0)).get(0)), world.getFriend(turret));

    Entity variant =
        world.instantiate(ship.with(new Shield(9)).with(new Friend(model)).without(Health.class));
    same(world.getShield(variant), new Shield(9));
    same(world.isShieldEnabled(variant), false);
    same(world.getFriend(variant), new Friend(model));
    same(world.hasHealth(variant), false);

    Entity first = world.instantiate(world.capture(Game.listOf(turret, model)));
    same(world.hasFrozen(first), true);
    same(world.getName(world.parentOf(first)), new Name("Argo"));

    fails(IllegalArgumentException.class, () -> BaseWorld.create().instantiate(ship));
  }

  private void buffers() {
    GameCommands budgeted = world.createCommands(7);
    Entity kept = budgeted.instantiate(ship);
    same(budgeted.instantiate(ship), Entity.NONE);
    world.apply(budgeted);
    same(world.childrenOf(kept).size(), 2);

    try (Schedule schedule = Schedule.of(world, PrefabsSystems.launch(this))) {
      schedule.tick(1);
    }
    same(new AccountIndex(world).countById(42), 3);
  }

  private void saves(Path file) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ship.save(out);
    ship.save(file);
    SavedPrefab.check(world.loadPrefab(file));
    SavedPrefab.check(world.loadPrefab(new ByteArrayInputStream(out.toByteArray())));

    BaseWorld smaller = BaseWorld.create();
    LoadOptions lenient = LoadOptions.strict().droppingAll();
    fails(IOException.class, () -> smaller.loadPrefab(file));
    same(smaller.loadPrefab(file, lenient).size(), 4);
    Entity plain =
        smaller.instantiate(
            smaller.loadPrefab(new ByteArrayInputStream(out.toByteArray()), lenient));
    same(smaller.getHealth(plain), new Health(10, 100));
  }

  private void checkpoints(Path file) throws IOException {
    ByteArrayOutputStream then = new ByteArrayOutputStream();
    world.save(then);
    Checkpoint checkpoint = world.checkpoint();
    world.clear();

    ByteArrayOutputStream out = new ByteArrayOutputStream();
    checkpoint.save(out);
    checkpoint.save(file);
    same(out.toByteArray(), then.toByteArray());
    same(Files.readAllBytes(file), then.toByteArray());
    same(checkpoint.bytes() > 0, true);

    Checkpoint.saveAll(file, List.of(checkpoint, world.checkpoint()));
    try (InputStream in = Files.newInputStream(file)) {
      world.load(in);
      same(world.entityCount(), 5);
      world.load(in);
      same(world.entityCount(), 0);
    }
  }
}
