package dev.colonnade.benchmarks.inspector;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The time from a request to the end of its answer, in the world of {@link GalaxyServer}. Users
 * wait for the first request too, so there is no warm-up.
 */
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 0)
@Measurement(iterations = 1, time = 6)
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls the set-up first.
public class ScreenReads {
  private static final String FIRST_SHIP = "0v1";

  /** What the screens ask for. ID stands for a ship that has children. */
  public enum Read {
    TICKS("ticks?schedule=0"),
    TRENDS("trends"),
    TABLES("tables?sort=bytes"),
    ENTITIES("entities"),
    FILTERED("entities?with=Armed&without=Docked&where=Hull.points%3C50"),
    SORTED_DEEP("entities?sort=Position.x&offset=500000"),
    SORTED_BY_STRING("entities?sort=Name.text"),
    TREE("tree?open=ID:0"),
    MAP("map?x=Position.x&y=Position.y&colour=Hull.faction&selected=ID"),
    ENTITY("entity?entity=ID"),
    PLOT("plot?entity=ID&field=Position.x");

    private final String path;

    Read(String path) {
      this.path = path;
    }
  }

  @Param public Read read;

  private final CompletableFuture<URI> address = new CompletableFuture<>();
  private final Thread game = new Thread(this::runGame, "game");
  private final Random random = new Random(1);
  private Client client;
  private String path;

  @Setup
  public void start() throws IOException, InterruptedException, ExecutionException {
    game.setDaemon(true);
    game.start();
    client = new Client(address.get());
    path = read.path.replace("ID", FIRST_SHIP);
    if (client.json("tree?top=" + FIRST_SHIP).at("/data/nodes/0/childCount").asInt() == 0) {
      throw new IllegalStateException(FIRST_SHIP + " does not lead a fleet");
    }
  }

  @Benchmark
  public byte[] answer() throws IOException, InterruptedException {
    return client.bytes(path);
  }

  /** Stays under the server's limit of requests, and asks at any moment of a frame. */
  @TearDown(Level.Invocation)
  public void pause() throws InterruptedException {
    Thread.sleep(12 + random.nextInt(17));
  }

  @TearDown
  public void stop() throws IOException, InterruptedException {
    JsonNode size = client.json("tables").path("data");
    game.interrupt();
    game.join();
    if (size.path("rows").asInt() != Galaxy.SHIPS
        || size.path("total").asInt() < 2 * Galaxy.KINDS) {
      throw new IllegalStateException(
          "The world had " + size.path("rows") + " rows in " + size.path("total") + " tables");
    }
  }

  private void runGame() {
    try {
      GalaxyServer.run(address::complete);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    } finally {
      address.completeExceptionally(new IllegalStateException("The world could not be started"));
    }
  }
}
