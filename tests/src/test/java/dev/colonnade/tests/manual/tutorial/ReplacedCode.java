package dev.colonnade.tests.manual.tutorial;

import static dev.colonnade.tests.manual.tutorial.Starfall.draw;

import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.tests.manual.tutorial.Starfall.Basket;
import dev.colonnade.tests.manual.tutorial.Starfall.Falling;
import dev.colonnade.tests.manual.tutorial.Starfall.Key;
import dev.colonnade.tests.manual.tutorial.Starfall.Look;
import dev.colonnade.tests.manual.tutorial.Starfall.Position;
import dev.colonnade.tests.manual.tutorial.Starfall.Star;
import java.util.Scanner;

/** The tutorial's blocks that a later step replaces, and that the finished game therefore lacks. */
// The keys are ASCII, and the blocks name the records as they would inside Starfall.
@SuppressWarnings({"DefaultCharset", "BadImport"})
final class ReplacedCode {
  private ReplacedCode() {}

  interface Drawing {
    // @start region=starfall-draw-play
    static void play(GameWorld world, Schedule schedule) {
      world.spawn(new Star(new Position(5, 0), new Look('*'), new Falling()));
      schedule.tick(1);
      schedule.tick(1);
      draw(new SpriteQuery(world));
    }
    // @end
  }

  // @start region=starfall-steer-schema
  @Schema({Star.class, Basket.class, Key.class})
  // @end
  interface Steering {
    // @start region=starfall-steer-play
    static void play(GameWorld world, Schedule schedule) {
      SpriteQuery sprites = new SpriteQuery(world);
      Scanner in = new Scanner(System.in);
      System.out.println("Type a (left), d (right) or s (stay), then Enter.");
      while (in.hasNextLine()) {
        for (char key : in.nextLine().strip().toCharArray()) {
          world.setKey(key);
          schedule.tick(1);
        }
        draw(sprites);
      }
    }
    // @end
  }
}
