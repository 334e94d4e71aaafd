package dev.colonnade.benchmarks.scenes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.json.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Reading a scene from memory, and reading the same bytes as a tree. */
@State(Scope.Thread)
@Warmup(iterations = 12, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
    value = 3,
    jvmArgsAppend = {"-Xms6g", "-Xmx6g", "-XX:+AlwaysPreTouch"})
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class SceneReading {
  @Param({"10000", "100000", "1000000"})
  public int entities;

  /** How the file is written. */
  public enum Style {
    MIXED,
    INSTANCES
  }

  @Param public Style style = Style.MIXED;

  private final LevelWorld world = LevelWorld.create();
  private final ObjectMapper mapper = new ObjectMapper();
  private byte[] file = new byte[0];

  @Setup
  public void write() {
    file = style == Style.MIXED ? Level.file(entities) : Level.fileOfInstances(entities);
  }

  @Benchmark
  public Scene scene() throws IOException {
    return Scene.read(world, new ByteArrayInputStream(file));
  }

  @Benchmark
  public JsonNode tree() throws IOException {
    return mapper.readTree(new ByteArrayInputStream(file));
  }
}
