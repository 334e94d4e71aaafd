package cave;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.ByReference;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.SystemTask;
import dev.colonnade.inspector.Inspector;
import dev.colonnade.json.Scene;
import dev.colonnade.spatial.Grid2;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;

/** Reads a scene, searches it, and looks at it through its own inspector. */
public final class Main {
  @Component
  record Position(float x, float y) {}

  record Item(String name) {}

  @Component
  record Loot(@ByReference Item item) {}

  @Schema({Position.class, Loot.class})
  interface Cave {}

  private static final String SCENE =
      """
      { "entities": [
        { "id": "hero", "components": { "Position": { "x": 1 } } },
        { "id": "chest", "components": { "Position": { "x": 4, "y": 4 }, "Loot": { "item": { "name": "key" } } } }
      ] }
      """;

  private Main() {}

  public static void main(String[] args) throws Exception {
    CaveWorld world = CaveWorld.create();
    Map<String, Entity> ids =
        Scene.read(world, new ByteArrayInputStream(SCENE.getBytes(UTF_8))).spawn(world);

    Grid2 grid = new Grid2(10);
    ids.values().forEach(e -> grid.add(e, world.getPosition(e).x(), world.getPosition(e).y()));
    grid.build();
    var nearest = grid.nearest(1, 0, 1).except(ids.get("hero")).get(0);
    System.out.println(world.getLoot(nearest.entity()).item().name() + " at " + nearest.distance());

    try (Schedule schedule = Schedule.of(world, SystemTask.of("idle", () -> {}));
        Inspector inspector =
            Inspector.builder(world)
                .watch("cave", schedule)
                .allowRewind(1 << 20)
                .announce(address -> System.out.println("on " + address.getHost()))
                .start()) {
      FutureTask<Void> browser = new FutureTask<>(() -> browse(inspector.address()));
      new Thread(browser).start();
      while (!browser.isDone()) {
        inspector.serve();
        schedule.tick(1);
        Thread.sleep(1);
      }
      browser.get();
    }
  }

  /** Fetches files and answers from each package that a module would have to find or open. */
  private static Void browse(URI page) throws IOException {
    for (String file : List.of("", "main.js", "lib/preact/preact.module.js")) {
      fetch(page, file);
      System.out.println("served /" + file);
    }
    for (String call : List.of("status", "schema", "trends", "tables", "entities")) {
      if (!new ObjectMapper().readTree(fetch(page, "api/" + call)).isEmpty()) {
        System.out.println("answered " + call);
      }
    }
    return null;
  }

  private static String fetch(URI page, String path) throws IOException {
    try (InputStream in =
        page.resolve(path).toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
