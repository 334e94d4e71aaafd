// Frozen with release 0.1.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.same;

import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.FormerName;
import dev.colonnade.LoadOptions;
import dev.colonnade.Relation;
import dev.colonnade.SavedValue;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import tour.data.Data.Kinds;
import tour.data.UuidCodec;

/** Loads a save of the schema {@code Before} into the schema {@code After}. */
final class OldSaves {
  enum OldStance {
    GUARD,
    ATTACK
  }

  @Component
  record Life(int points, OldStance stance, int regeneration) {}

  @Component
  record Mana(int points) {}

  @Singleton
  record Level(short number) {}

  @Relation
  record Follows(float gap) {}

  @Schema({Life.class, Mana.class, Level.class, Follows.class, Kinds.class})
  interface Before {}

  enum Stance {
    FLEE,
    @FormerName("ATTACK")
    CHARGE,
    GUARD
  }

  @Component
  @FormerName({"Vigour", "Life"})
  record Hull(
      Stance stance,
      @FormerName("points") long strength,
      @Default("1.5") float armour,
      @Default("GUARD") Stance fallback,
      String owner) {}

  @Singleton
  @FormerName("Level")
  record Stage(int number) {}

  @Relation
  @FormerName("Follows")
  record Trails(@FormerName("gap") double distance) {}

  @Component
  record Summary(String text, Entity friend) {}

  @Schema({Hull.class, Stage.class, Trails.class, Summary.class})
  interface After {}

  private OldSaves() {}

  static void run() throws IOException {
    BeforeWorld before = BeforeWorld.create();
    Entity hero = before.spawn();
    Entity page = before.spawn();
    before.addLife(hero, 30, OldStance.ATTACK, 2);
    before.addMana(page, 8);
    before.add(page, Game.kinds(hero, null));
    before.addFollows(page, hero, 2.5f);
    before.setLevel((short) 3);
    byte[] save = Saves.bytes(before);

    AfterWorld after = AfterWorld.create();
    LoadOptions migrating =
        LoadOptions.strict().migrating("Sample", Summary.class, OldSaves::summarise);
    fails(IOException.class, () -> after.load(new ByteArrayInputStream(save), migrating));
    after.load(new ByteArrayInputStream(save), migrating.dropping("Mana", "Life.regeneration"));
    same(after.getHull(hero), new Hull(Stance.CHARGE, 30, 1.5f, Stance.GUARD, null));
    same(after.getStage(), new Stage(3));
    same(after.getTrails(page, hero), new Trails(2.5));
    same(
        after.getSummary(page),
        new Summary("[true, false, 4, 5, 11.0, 7.0, ANGRY, ten, true, 8]", hero));
    same(after.merge(new ByteArrayInputStream(save), migrating.droppingAll()).size(), 2);
  }

  private static Summary summarise(SavedValue old) {
    List<Object> read =
        List.of(
            old.getBoolean("on"),
            old.has("missing"),
            old.getInt("whole"),
            old.getLong("large"),
            old.getFloat("atX"),
            old.getDouble("fine"),
            old.getString("mood"),
            old.getString("label"),
            Game.ID.equals(old.get("id", new UuidCodec())),
            old.sibling("Mana").orElseThrow().getInt("points"));
    return new Summary(read.toString(), old.getEntity("friend"));
  }
}
