// Frozen with release 0.1.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.lists;
import static tour.Check.same;

import dev.colonnade.Checkpoint;
import dev.colonnade.Difference;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.LoadOptions;
import dev.colonnade.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tour.data.BaseWorld;
import tour.data.Data.Fondness;
import tour.data.Data.Frame;
import tour.data.Data.Health;
import tour.data.Data.Note;
import tour.data.Data.Score;
import tour.data.Data.Team;

final class Saves {
  private final GameWorld world = GameWorld.create();
  private final Entity ship = world.spawn(Game.ship(1, 10, "red"));
  private final Entity probe = world.spawn();

  private Saves() {
    world.add(probe, Game.kinds(ship, new Note("passing")));
    world.addCache(probe, List.of("passing"));
    world.addStunned(ship);
    world.setStunnedEnabled(ship, false);
    world.addLikes(ship, probe, 3);
    world.addSees(ship, probe);
    world.attach(probe, ship);
    world.setScore(50);
    world.setFrame(9);
  }

  static void run() throws IOException {
    new Saves().rollback();
    new Saves().streams();
    new Saves().files();
  }

  static byte[] bytes(World world) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.save(out);
    return out.toByteArray();
  }

  private void rollback() {
    Checkpoint checkpoint = world.checkpoint();
    long checksum = world.checksum();
    world.destroy(ship);
    same(world.checksum() == checksum, false);
    world.restore(checkpoint);
    lists(List.of(world.checksum(), checkpoint.time()), checksum, world.time());
    lists(world.getCache(probe).lines(), "passing");
    world.setHealth(ship, 11);
    world.checkpointInto(checkpoint);
    world.clear();
    world.restore(checkpoint);
    same(world.getHealth(ship), new Health(11));
  }

  private void streams() throws IOException {
    byte[] save = bytes(world);
    GameWorld loaded = GameWorld.create();
    loaded.load(new ByteArrayInputStream(save));
    same(loaded.getSample(probe), Game.kinds(ship, null));
    lists(
        List.of(
            loaded.getTeam(ship),
            loaded.isStunnedEnabled(ship),
            loaded.getLikes(ship, probe),
            loaded.parentOf(probe),
            loaded.getScore()),
        new Team("red"),
        false,
        new Fondness(3),
        ship,
        new Score(50));
    lists(
        List.of(loaded.hasCache(probe), loaded.hasSees(ship, probe), loaded.getFrame()),
        false,
        false,
        new Frame(1));
    lists(List.of(loaded.checksum(), loaded.diff(world).isEmpty()), world.checksum(), true);

    loaded.setLikes(ship, probe, 4);
    Difference difference = loaded.diff(world).orElseThrow();
    lists(
        List.of(
            difference.entity(), difference.target(), difference.component(), difference.field()),
        ship,
        probe,
        "Likes",
        "much");
    fails(IOException.class, () -> loaded.load(new ByteArrayInputStream(save, 0, save.length - 1)));

    EntityList merged = loaded.merge(new ByteArrayInputStream(save));
    same(loaded.entityCount(), 4);
    same(loaded.getSample(merged.get(1)).friend(), merged.get(0));
  }

  private void files() throws IOException {
    Path file = Files.createTempFile("tour", ".save");
    try {
      world.save(file);
      same(world.merge(file).size(), 2);
      same(world.merge(file, LoadOptions.strict()).size(), 2);
      same(world.entityCount(), 6);
      world.load(file);
      same(world.entityCount(), 2);
      BaseWorld smaller = BaseWorld.create();
      fails(IOException.class, () -> smaller.load(file));
      smaller.load(file, LoadOptions.strict().droppingAll());
      same(smaller.getHealth(ship), new Health(10));
    } finally {
      Files.delete(file);
    }
  }
}
