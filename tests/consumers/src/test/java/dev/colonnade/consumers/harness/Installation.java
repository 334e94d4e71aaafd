package dev.colonnade.consumers.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Colonnade as a user gets it: cloned from a git URL, then installed by Maven. The clone has the
 * working tree's uncommitted changes, and the developer's own Maven repository gets none of it.
 */
public final class Installation {
  private static final String VERSION = System.getProperty("colonnade.version");
  private static final Path GROUP = Path.of("dev", "colonnade");
  private static Installation shared;

  private final Path folder;

  private Installation(Path folder) {
    this.folder = folder;
  }

  /** The installation that all tests use. */
  public static synchronized Installation get() throws IOException {
    if (shared == null) {
      shared = create("installation");
    }
    return shared;
  }

  /** Clones and installs again, with further options for Maven's JVM. */
  public static Installation create(String name, String... jvmOptions) throws IOException {
    Installation installation = new Installation(Places.scratch(name));
    shareDownloads(installation.repository());
    installation.maven(installation.cloneWorkingTree(), jvmOptions).with("-Pinstall,release").run();
    return installation;
  }

  public static Path runtime() throws IOException {
    return get().file("runtime", ".jar");
  }

  public static Path processor() throws IOException {
    return get().file("processor", ".jar");
  }

  public static Path spatial() throws IOException {
    return get().file("spatial", ".jar");
  }

  /** An installed file, such as that of "runtime" which ends in "-sources.jar". */
  public Path file(String module, String ending) {
    String artifact = "colonnade-" + module;
    return repository()
        .resolve(GROUP)
        .resolve(Path.of(artifact, VERSION, artifact + "-" + VERSION + ending));
  }

  /** The option that leads Maven, or Gradle's {@code mavenLocal()}, to this installation. */
  public String repositoryOption() {
    return "-Dmaven.repo.local=" + repository();
  }

  public Command maven(Path project, String... jvmOptions) {
    return new Command(Path.of(System.getProperty("maven.home"), "bin", "mvn"))
        .in(project)
        .env("JAVA_HOME", Jdk.CURRENT.home())
        // Maven would otherwise look upwards for a .mvn folder, and find this repository's.
        .env("MAVEN_BASEDIR", project)
        .env("MAVEN_OPTS", String.join(" ", Command.QUICK_JVM) + " " + String.join(" ", jvmOptions))
        .with("-B", "-ntp", repositoryOption());
  }

  public Command gradle(Path project, Path userHome) {
    return new Command(Places.home("GRADLE_HOME").resolve("bin/gradle"))
        .in(project)
        .env("JAVA_HOME", Jdk.CURRENT.home())
        .env("GRADLE_USER_HOME", userHome)
        .with("--console=plain", "-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1")
        .with(repositoryOption());
  }

  private Path repository() {
    return folder.resolve("repository");
  }

  private Path cloneWorkingTree() throws IOException {
    Path origin = folder.resolve("origin.git");
    new Command("git").with("init", "--bare", origin).run();
    snapshot(origin).with("add", "--all").run();
    snapshot(origin).with("commit", "--no-verify", "--no-gpg-sign", "-m", "Snapshot").run();
    Path clone = folder.resolve("clone");
    new Command("git").with("clone", origin.toUri(), clone).run();
    return clone;
  }

  private static Command snapshot(Path origin) {
    return new Command("git")
        .in(Places.ROOT)
        .with("--git-dir", origin, "--work-tree", Places.ROOT)
        .with("-c", "user.name=test", "-c", "user.email=");
  }

  /** Links to everything in the developer's repository but Colonnade, to save downloading it. */
  private static void shareDownloads(Path repository) throws IOException {
    Path from = Path.of(System.getProperty("maven.cache"));
    Path to = Files.createDirectories(repository);
    for (Path ours : GROUP) {
      if (Files.isDirectory(from)) {
        try (Stream<Path> entries = Files.list(from)) {
          for (Path entry : entries.filter(each -> !each.endsWith(ours)).toList()) {
            Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
          }
        }
      }
      from = from.resolve(ours);
      to = Files.createDirectory(to.resolve(ours));
    }
  }
}
