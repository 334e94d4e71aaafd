package dev.colonnade.tests.manual.tutorial;

import dev.colonnade.*;
import java.util.*;

/** The game of docs/tutorial.md, as it stands after the last step. */
@SuppressWarnings("DefaultCharset") // The keys are ASCII.
public class Starfall {
  @Component
  record Position(int x, int y) {}

  @Component
  record Look(char symbol) {}

  @Component
  record Falling() {}

  @Bundle
  record Star(Position position, Look look, Falling falling) {}

  // @start region=starfall-score-schema
  @Schema({Star.class, Basket.class, Key.class, Caught.class, Score.class})
  // @end
  interface Game {}

  @ForEach(with = Falling.class)
  static void fall(PositionRef position) {
    position.y(position.y() + 1);
  }

  // @start region=starfall-draw-declarations
  static final int WIDTH = 11;
  static final int HEIGHT = 5;

  @Query
  interface Sprite {
    Position position();

    Look look();
  }

  static void draw(SpriteQuery sprites) {
    char[][] rows = new char[HEIGHT][WIDTH];
    for (char[] row : rows) {
      Arrays.fill(row, '.');
    }
    for (Sprite sprite : sprites) {
      rows[sprite.position().y()][sprite.position().x()] = sprite.look().symbol();
    }
    for (char[] row : rows) {
      System.out.println(row);
    }
  }

  // @end

  // @start region=starfall-steer-declarations
  @Component
  record Steered() {}

  @Bundle
  record Basket(Position position, Look look, Steered steered) {}

  @Singleton
  record Key(char pressed) {}

  @ForEach(with = Steered.class)
  static void steer(PositionRef position, Key key) {
    int step = key.pressed() == 'a' ? -1 : key.pressed() == 'd' ? 1 : 0;
    position.x(Math.floorMod(position.x() + step, WIDTH));
  }

  // @end

  // @start region=starfall-rain-declarations
  @Run
  static void rain(KeyedRandom random, GameCommands commands) {
    Position top = new Position(random.nextInt(WIDTH), 0);
    Look look = new Look(random.nextInt(4) == 0 ? '$' : '*');
    commands.spawn(new Star(top, look, new Falling()));
  }

  @ForEach(with = Falling.class)
  static void fade(Entity star, Position position, GameCommands commands) {
    if (position.y() >= HEIGHT) {
      commands.destroy(star);
    }
  }

  // @end

  // @start region=starfall-wind-declarations
  @ForEach(with = Falling.class)
  static void blow(PositionRef position) {
    position.x((position.x() + 1) % WIDTH);
  }

  // @end

  // @start region=starfall-score-declarations
  @WorldEvent
  record Caught(int points) {}

  @Singleton
  record Score(int points) {}

  @Query(with = Steered.class)
  interface Player {
    Position position();
  }

  @ForEach(with = Falling.class)
  static void collect(Entity star, Position at, Look look, PlayerQuery player, GameCommands out) {
    if (at.equals(player.first().position())) {
      out.destroy(star);
      out.emit(new Caught(look.symbol() == '$' ? 5 : 1));
    }
  }

  // @end

  public static void main(String[] args) {
    GameWorld world = GameWorld.create();
    Schedule.Builder systems = Schedule.builder(world);
    systems.add(StarfallSystems.fall());
    // @start region=starfall-steer-setup
    world.spawn(new Basket(new Position(5, HEIGHT - 1), new Look('U'), new Steered()));
    systems.add(StarfallSystems.steer());
    // @end
    // @start region=starfall-rain-setup
    systems.add(StarfallSystems.rain(), StarfallSystems.fade()).seed(7);
    // @end
    // @start region=starfall-wind-setup
    systems.add(StarfallSystems.blow().every(6));
    // @end
    // @start region=starfall-score-setup
    systems.add(StarfallSystems.collect());
    world.onEmitCaught(caught -> world.setScore(world.getScore().points() + caught.points()));
    world.onChangeScore((old, score) -> System.out.println("Score: " + score.points()));
    // @end
    // @start region=starfall-undo-setup
    world.onRestore(() -> System.out.println("Undone. Score: " + world.getScore().points()));
    // @end
    try (Schedule schedule = systems.build()) {
      play(world, schedule);
    }
  }

  // @start region=starfall-undo-play
  static void play(GameWorld world, Schedule schedule) {
    SpriteQuery sprites = new SpriteQuery(world);
    Deque<Checkpoint> history = new ArrayDeque<>();
    Scanner in = new Scanner(System.in);
    System.out.println("Type a (left), d (right), s (stay) or u (undo), then Enter.");
    while (in.hasNextLine()) {
      for (char key : in.nextLine().strip().toCharArray()) {
        if (key != 'u') {
          history.push(world.checkpoint());
          world.setKey(key);
          schedule.tick(1);
        } else if (!history.isEmpty()) {
          world.restore(history.pop());
        }
      }
      draw(sprites);
    }
  }
  // @end
}
