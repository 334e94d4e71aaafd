import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes the small game's 30 systems for each library, and Colonnade's 20 bundles. Each system is
 * code of its own, as in a game. The build runs this with the folders for Java and for Kotlin.
 *
 * <p>In a template, {@code $A} and {@code $B} stand for the types of two stats, {@code $N} for the
 * number of the system that draws the first towards the second, and {@code $F} for its own factor.
 */
final class SmallGameSources {
  private static final List<String> STATS =
      List.of("Energy", "Heat", "Hunger", "Mana", "Morale", "Stamina");

  private static final String ROOT = "dev.colonnade.benchmarks.";

  private static final String PEER_BODY = "a.value += (b.value - a.value) * a.rate * dt * $F;";

  private SmallGameSources() {}

  public static void main(String[] args) throws IOException {
    write(args[0], "colonnade", "Kinds.java", bundles());
    write(args[0], "colonnade", "Influences.java", colonnade());
    write(args[0], "peer.artemis", "Influences.java", artemis());
    write(args[0], "peer.dominion", "Influences.java", dominion());
    write(args[0], "peer.ashley", "Influences.java", ashley());
    write(args[1], "peer.fleks", "Influences.kt", fleks());
  }

  private static void write(String folder, String subpackage, String name, String body)
      throws IOException {
    String source = "package " + ROOT + subpackage + ";\n\n" + body;
    Path file =
        Files.createDirectories(Path.of(folder, (ROOT + subpackage).split("\\."))).resolve(name);
    // A file that is left alone does not make the compiler start over.
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.writeString(file, source);
    }
  }

  private static String bundles() {
    return """
    import dev.colonnade.*;
    import dev.colonnade.benchmarks.workload.SmallGameRules;

    @Schema({
    %s})
    interface Kinds {
    %s
      static Entity spawn(KindsChanges changes, int number) {
        float rate = SmallGameRules.rate(number);
        return switch (SmallGameRules.stats(number)) {
    %s      default -> throw new IllegalArgumentException();
        };
      }
    }
    """
        .formatted(
            eachKind("  Kinds.Kind$K.class,\n", ""),
            eachKind("  @Bundle record Kind$K($PARTS) {}\n", "Stats.$A stat$N"),
            eachKind(
                "      case $K -> changes.spawn(new Kind$K($PARTS));\n",
                "new Stats.$A(SmallGameRules.firstValue(number, $N), rate)"));
  }

  private static String colonnade() {
    return """
    import dev.colonnade.*;

    final class Influences {
      private Influences() {}

    %s
      static SystemTask[] tasks() {
        return new SystemTask[] {
    %s    };
      }
    }
    """
        .formatted(
            eachSystem(
                """
                  @ForEach static void system$N($ARef a, $BView b, Time time) {
                    a.value(a.value() + (b.value() - a.value()) * a.rate() * time.delta() * $F);
                  }
                """),
            eachSystem("      InfluencesSystems.system$N(),\n"));
  }

  private static String artemis() {
    return """
    import com.artemis.*;

    final class Influences {
      private Influences() {}

    %s
      static WorldConfiguration configuration() {
        WorldConfiguration systems = new WorldConfiguration();
    %s    return systems;
      }
    }
    """
        .formatted(
            eachSystem(
                """
                  @SuppressWarnings("NullAway.Init") // The world injects the mappers.
                  static final class System$N extends ArrayLoopSystem {
                    ComponentMapper<Stats.$A> firsts;
                    ComponentMapper<Stats.$B> seconds;

                    System$N() { super(Aspect.all(Stats.$A.class, Stats.$B.class)); }

                    @Override void loop(int[] ids, int count) {
                      float dt = world.delta;
                      for (int i = 0; i < count; i++) {
                        Stats.$A a = firsts.get(ids[i]);
                        Stats.$B b = seconds.get(ids[i]);
                        $BODY
                      }
                    }
                  }
                """),
            eachSystem("    systems.setSystem(new System$N());\n"));
  }

  private static String dominion() {
    return """
    import dev.dominion.ecs.api.Dominion;

    final class Influences {
      private Influences() {}

    %s
      static void run(Dominion world, float dt) {
    %s  }
    }
    """
        .formatted(
            eachSystem(
                """
                  private static void system$N(Dominion world, float dt) {
                    for (var match : world.findCompositionsWith(Stats.$A.class, Stats.$B.class)) {
                      Stats.$A a = match.comp1();
                      Stats.$B b = match.comp2();
                      $BODY
                    }
                  }
                """),
            eachSystem("    system$N(world, dt);\n"));
  }

  private static String ashley() {
    return """
    import com.badlogic.ashley.core.*;
    import com.badlogic.ashley.utils.ImmutableArray;

    final class Influences {
    %s
      Influences(Engine engine) {
    %s  }

      void run(float dt) {
    %s  }
    }
    """
        .formatted(
            eachSystem(
                """
                  private static final ComponentMapper<Stats.$A> FIRST$N =
                      ComponentMapper.getFor(Stats.$A.class);
                  private static final ComponentMapper<Stats.$B> SECOND$N =
                      ComponentMapper.getFor(Stats.$B.class);
                  private final ImmutableArray<Entity> matches$N;

                  private void system$N(float dt) {
                    for (int i = 0, count = matches$N.size(); i < count; i++) {
                      Entity entity = matches$N.get(i);
                      Stats.$A a = FIRST$N.get(entity);
                      Stats.$B b = SECOND$N.get(entity);
                      $BODY
                    }
                  }
                """),
            eachSystem(
                """
                    matches$N =
                        engine.getEntitiesFor(Family.all(Stats.$A.class, Stats.$B.class).get());
                """),
            eachSystem("    system$N(dt);\n"));
  }

  private static String fleks() {
    return """
    import com.github.quillraven.fleks.World

    internal class Influences(world: World) {
    %s
      fun run(dt: Float) {
    %s  }
    }
    """
        .formatted(
            eachSystem(
                """
                  private val matches$N = world.family { all($A, $B) }

                  private fun system$N(dt: Float) = matches$N.forEach {
                    val a = it[$A]
                    val b = it[$B]
                    $BODY
                  }
                """),
            eachSystem("    system$N(dt)\n"));
  }

  private static String eachSystem(String template) {
    List<String> systems = new ArrayList<>();
    for (String first : STATS) {
      for (String second : STATS) {
        if (!first.equals(second)) {
          int number = systems.size();
          systems.add(
              template
                  .replace("$BODY", PEER_BODY)
                  .replace("$A", first)
                  .replace("$B", second)
                  .replace("$N", Integer.toString(number))
                  .replace("$F", String.format(Locale.ROOT, "0.%02df", number + 1)));
        }
      }
    }
    return String.join("", systems);
  }

  /** {@code $K} is a set of three stats, as bits, and {@code $PARTS} a part for each of them. */
  private static String eachKind(String template, String part) {
    return IntStream.range(0, 1 << STATS.size())
        .filter(kind -> Integer.bitCount(kind) == 3)
        .mapToObj(
            kind ->
                template.replace("$K", Integer.toString(kind)).replace("$PARTS", parts(kind, part)))
        .collect(Collectors.joining());
  }

  private static String parts(int kind, String part) {
    return IntStream.range(0, STATS.size())
        .filter(stat -> (kind >> stat & 1) != 0)
        .mapToObj(stat -> part.replace("$A", STATS.get(stat)).replace("$N", Integer.toString(stat)))
        .collect(Collectors.joining(", "));
  }
}
