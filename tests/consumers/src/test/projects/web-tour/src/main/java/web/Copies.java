package web;

import static web.Check.*;
import static web.Game.ship;

import dev.colonnade.*;
import java.io.*;
import java.util.*;
import web.Game.*;

/** Prefabs, merges, damaged saves and saves of an older schema. */
final class Copies {
  @Component
  @FormerName("Health")
  record Hull(@FormerName("points") long strength, @Default("2") int armour) {}

  @Component
  record Speed(int total) {}

  @Schema({Hull.class, Speed.class})
  interface Sequel {}

  private final GameWorld world = GameWorld.create();
  private final Entity ship = world.spawn(ship(1, 7));

  interface Saver {
    void save(OutputStream out) throws IOException;
  }

  static void check() throws IOException {
    new Copies().prefabs();
    new Copies().merges();
    new Copies().differences();
    new Copies().oldSaves();
  }

  static byte[] bytes(Saver saver) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    saver.save(out);
    return out.toByteArray();
  }

  static InputStream saved(Saver saver) throws IOException {
    return new ByteArrayInputStream(bytes(saver));
  }

  private void prefabs() throws IOException {
    Entity lone = world.instantiate(world.capture(ship));
    equal(world.getHealth(lone), new Health(7));

    world.attach(lone, ship);
    world.addPaint(lone, "red", 1);
    EntityPrefab prefab = world.loadPrefab(saved(world.capture(ship)::save));
    GameWorld other = GameWorld.create();
    EntityList made =
        other
            .commands()
            .instantiate(prefab.with(new Health(2)).without(Velocity.class), new EntityList());
    other.apply();
    equal(other.getHealth(made.get(0)), new Health(2));
    equal(other.hasVelocity(made.get(0)), false);
    equal(other.parentOf(made.get(1)), made.get(0));
    equal(other.capture(made).size(), 2);
  }

  private void merges() throws IOException {
    world.addNotes(ship, new Lines("h\u00e9llo", -2), new StringBuilder());
    byte[] save = bytes(world.checkpoint()::save);
    equal(Arrays.equals(save, bytes(world::save)), true);
    Entity copy = world.merge(new ByteArrayInputStream(save)).get(0);
    equal(world.getNotes(copy), new Notes(new Lines("h\u00e9llo", -2), null));

    refused("truncated", () -> world.load(new ByteArrayInputStream(save, 0, save.length - 1)));
    save[save.length / 2] ^= 1;
    refused("damaged", () -> world.load(new ByteArrayInputStream(save)));
    equal(world.entityCount(), 2);
  }

  private void differences() throws IOException {
    GameWorld other = GameWorld.create();
    other.load(saved(world::save));
    equal(other.diff(world), Optional.empty());
    other.setHealth(ship, 8);
    mentions(other.diff(world).orElseThrow(), ship + " Health.points: 8");
  }

  private void oldSaves() throws IOException {
    SequelWorld sequel = SequelWorld.create();
    refused("dropping", () -> sequel.load(saved(world::save)));
    sequel.load(
        saved(world::save),
        LoadOptions.strict()
            .dropping("Position")
            .droppingAll()
            .migrating(
                "Velocity",
                Speed.class,
                old ->
                    new Speed(
                        (int) old.getFloat("y")
                            + old.sibling("Health").orElseThrow().getInt("points"))));
    equal(sequel.getHull(ship), new Hull(7, 2));
    equal(sequel.getSpeed(ship), new Speed(9));
  }
}
