package dev.colonnade.benchmarks.colonnade;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Schedule;
import dev.colonnade.benchmarks.workload.Screenplay;
import dev.colonnade.benchmarks.workload.Script;
import dev.colonnade.benchmarks.workload.Script.Change;
import dev.colonnade.benchmarks.workload.SmallGameRules;
import dev.colonnade.benchmarks.workload.Workload;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The everyday workloads are what their titles say. */
class EverydayShapeTest {
  private static final int CROWD = 100_000;

  /** HotSpot's {@code FreqInlineSize}. */
  private static final int LARGEST_INLINED = 325;

  @Test
  void aCrowdIsSpreadEvenlyOverEightTables() {
    assertThat(ColonnadeCrowd.spawned(CROWD).world().tables())
        .filteredOn(table -> table.rows() > 0)
        .hasSize(8)
        .allMatch(table -> table.rows() > 12_000);
  }

  @Test
  void theSteeringBodyIsTooLargeToInline() {
    String classFile =
        Objects.requireNonNull(Steering.class.getResource("Steering.class")).toString();
    StringWriter listing = new StringWriter();
    PrintWriter out = new PrintWriter(listing, true);
    ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", classFile);

    IntStream returnOffsets =
        Pattern.compile("(\\d+): return")
            .matcher(listing.toString())
            .results()
            .mapToInt(match -> Integer.parseInt(match.group(1)));
    assertThat(returnOffsets.max().orElseThrow()).isGreaterThan(LARGEST_INLINED);
  }

  @Test
  void anInterleavedScriptMixesTenThousandCommands() {
    Script script = Screenplay.interleaved(CROWD).next();

    assertThat(lines(script).mapToObj(script::change).collect(groupingBy(kind -> kind, counting())))
        .containsEntry(Change.ADD_SHIELD, 2000L)
        .containsEntry(Change.REMOVE_SHIELD, 2000L)
        .containsEntry(Change.ADD_POISON, 2000L)
        .containsEntry(Change.REMOVE_POISON, 2000L)
        .containsEntry(Change.REPLACE, 1000L);
    assertThat(lines(script).skip(1).filter(at -> script.change(at) != script.change(at - 1)))
        .hasSizeGreaterThan(script.size() / 2);
  }

  @Test
  void theSmallGameKeeps1000EntitiesIn40TablesThroughTenChangesATick() {
    ColonnadeSmallGame game = new ColonnadeSmallGame(SmallGameRules.ENTITIES);
    Screenplay screenplay = Screenplay.smallGame(SmallGameRules.ENTITIES);
    game.tick(screenplay.opening());

    for (int tick = 0; tick < 600; tick++) {
      Script script = screenplay.next();
      game.tick(script);

      assertThat(lines(script).map(at -> script.change(at) == Change.REPLACE ? 2 : 1).sum())
          .isEqualTo(10);
      assertThat(game.world().tables()).filteredOn(table -> table.rows() > 0).hasSize(40);
      assertThat(game.world().entityCount()).isEqualTo(1000);
    }
    assertThat(Influences.tasks()).hasSize(30);
  }

  @Test
  void theRareCommandFallsOnOneRowInAThousand() {
    GameWorld world = ColonnadeCrowd.spawned(CROWD).world();

    Schedule.of(world, RareCommandSystems.shieldLane()).tick(Workload.DELTA);

    assertThat(new MoverQuery(world).entities()).filteredOn(world::hasShield).hasSize(CROWD / 1000);
  }

  private static IntStream lines(Script script) {
    return IntStream.range(0, script.size());
  }
}
