// Frozen with release 0.2.0. Never change this file.
package tour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tour.Check.lists;
import static tour.Check.same;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.World;
import dev.colonnade.inspector.Inspector;
import dev.colonnade.json.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tour.data.Data.Position;
import tour.data.PhysicsSystems;

/** The inspector's Java API. Its page and HTTP calls are not promised, so none is relied on. */
final class Inspection {
  private Inspection() {}

  static void run(Path scratch) throws IOException {
    GameWorld world = GameWorld.create();
    Entity missile = world.spawn(Game.missile(0));
    try (Schedule schedule = Schedule.of(world, PhysicsSystems.glide())) {
      withDefaults(world, schedule);
      withEverything(world, schedule, scratch.resolve("address"));
    }
    same(world.getPosition(missile), new Position(4, 0));
  }

  private static void withDefaults(World world, Schedule schedule) throws IOException {
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try (Inspector inspector = Inspector.start(world, schedule)) {
      URI address = inspector.address();
      same(printed.toString(UTF_8).contains(address.toString()), true);
      same(address.getHost(), "127.0.0.1");
      try (InputStream page = address.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
        same(page.readAllBytes().length > 0, true);
      }
    } finally {
      System.setOut(console);
    }
  }

  private static void withEverything(World world, Schedule schedule, Path file) {
    List<Object> told = new ArrayList<>();
    Inspector.Builder builder =
        Inspector.builder(world)
            .watch("physics", schedule)
            .allowEdits()
            .allowPause()
            .allowRewind(1 << 20)
            .checkpointEvery(2)
            .afterChange(() -> told.add("changed"))
            .port(0)
            .rememberAddress(file)
            .sceneFormat(Scene.using(new ObjectMapper()))
            .announce(told::add);
    try (Inspector inspector = builder.start()) {
      for (int frame = 0; frame < 4; frame++) {
        if (inspector.serve()) {
          schedule.tick(1);
        }
      }
      same(inspector.isPaused(), false);
      same(Files.exists(file), true);
      lists(told, inspector.address());
    }
  }
}
