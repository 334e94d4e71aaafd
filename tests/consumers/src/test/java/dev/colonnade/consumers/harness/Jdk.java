package dev.colonnade.consumers.harness;

import java.nio.file.Path;

/** The programs of one JDK. */
public record Jdk(Path home) {
  /** The JDK that runs the tests. */
  public static final Jdk CURRENT = new Jdk(Path.of(System.getProperty("java.home")));

  public static Jdk version25() {
    return new Jdk(Places.home("JDK25_HOME"));
  }

  public Command java() {
    return new Command(home.resolve("bin/java")).with(Command.QUICK_JVM);
  }

  /** The compiler, with every warning an error. */
  public Command javac() {
    return tool("javac").with("-Xlint:all", "-Werror");
  }

  public Command tool(String name) {
    return new Command(home.resolve("bin").resolve(name))
        .with(Command.QUICK_JVM.stream().map(option -> "-J" + option).toList());
  }
}
