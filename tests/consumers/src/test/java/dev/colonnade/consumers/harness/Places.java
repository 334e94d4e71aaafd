package dev.colonnade.consumers.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** Where things are. */
public final class Places {
  public static final Path ROOT = Path.of(System.getProperty("colonnade.root"));
  private static final Path MODULE = ROOT.resolve("tests/consumers");

  private Places() {}

  /** A file that this module's pom has fetched. */
  public static Path tool(String name) {
    return MODULE.resolve("target/tools").resolve(name);
  }

  /** The home of a program that Maven cannot fetch. */
  public static Path home(String variable) {
    String home = System.getenv(variable);
    if (home == null) {
      throw new IllegalStateException(variable + " is not set. Set it, or run: source .ci/tools");
    }
    return Path.of(home);
  }

  /** The folder of what was frozen with a release. */
  public static Path released(String version) {
    return MODULE.resolve("src/test/released").resolve(version);
  }

  /** A jar that a release built, or the source of one. */
  public static Path released(String version, String name) {
    return released(version).resolve(name);
  }

  static Path sample(String name) {
    return MODULE.resolve("src/test/projects").resolve(name);
  }

  /** An empty folder, which is kept after the run for whoever must look into a failure. */
  static Path scratch(String name) throws IOException {
    Path folder = MODULE.resolve("target/work").resolve(name);
    if (Files.exists(folder)) {
      PathUtils.deleteDirectory(folder);
    }
    return Files.createDirectories(folder);
  }
}
