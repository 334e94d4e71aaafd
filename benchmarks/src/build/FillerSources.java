import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes the sources that only make a program large: hundreds of components that differ in name
 * alone, and 20 systems on them. The build runs this with the folder for generated sources.
 */
final class FillerSources {
  /** The components that the schemas get from {@code Motion}. */
  private static final int MOTION_TYPES = 3;

  private static final int SYSTEMS = 20;

  private static final String PACKAGE = "dev.colonnade.benchmarks.colonnade";

  private FillerSources() {}

  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0], PACKAGE.split("\\.")));
    write(folder, "Fillers", components(300 - MOTION_TYPES));
    write(folder, "Wide", schema("Wide", 300 - MOTION_TYPES));
    write(folder, "Busy", schema("Busy", 30 - MOTION_TYPES));
    write(folder, "Small", systems("Small"));
  }

  private static void write(Path folder, String name, String body) throws IOException {
    String source = "package %s;\n\nimport dev.colonnade.*;\n\n%s".formatted(PACKAGE, body);
    Path file = folder.resolve(name + ".java");
    // A file that is left alone does not make the compiler start over.
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.writeString(file, source);
    }
  }

  private static String components(int count) {
    return "interface Fillers {\n"
        + each(count, "  @Component record Filler#(float value) {}\n")
        + "}\n";
  }

  private static String schema(String name, int fillers) {
    return """
    @Schema({
    %2$s  Motion.class
    })
    interface %1$s {
      int FILLERS = %3$s;

      static void add(%1$sChanges changes, Entity entity, int filler) {
        switch (filler) {
    %4$s      default -> throw new IndexOutOfBoundsException(filler);
        }
      }
    }
    """
        .formatted(
            name,
            each(fillers, "  Fillers.Filler#.class,\n"),
            fillers,
            each(fillers, "      case # -> changes.addFiller#(entity, 1f + #);\n"));
  }

  private static String systems(String name) {
    return """
    final class %s {
      private %1$s() {}

    %s
      static java.util.List<SystemTask> tasks() {
        var tasks = new java.util.ArrayList<SystemTask>();
    %s    return tasks;
      }
    }
    """
        .formatted(
            name,
            IntStream.range(0, SYSTEMS).mapToObj(FillerSources::system).collect(Collectors.joining("\n")),
            each(SYSTEMS, "    tasks.add(" + name + "Systems.system#());\n"));
  }

  /** Writes a component of its own, and reads one of those that no system writes. */
  private static String system(int system) {
    return numbered(
        """
          @ForEach(parallel = true)
          static void system#(Filler#Ref sum, Fillers.Filler%s rate, Time time) {
            sum.value(sum.value() + rate.value() * time.delta());
          }
        """
            .formatted(SYSTEMS + system % 7),
        system);
  }

  private static String each(int count, String line) {
    return IntStream.range(0, count).mapToObj(i -> numbered(line, i)).collect(Collectors.joining());
  }

  private static String numbered(String template, int number) {
    return template.replace("#", Integer.toString(number));
  }
}
