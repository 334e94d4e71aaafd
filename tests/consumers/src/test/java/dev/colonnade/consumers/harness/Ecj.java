package dev.colonnade.consumers.harness;

import java.io.IOException;

/** Eclipse's compiler. */
public final class Ecj {
  private Ecj() {}

  /** Has the processor on its module path, because it ignores {@code -processorpath}. */
  public static Command compiler() throws IOException {
    return Jdk.CURRENT
        .java()
        .with("-jar", Places.tool("ecj.jar"), "-17", "-encoding", "UTF-8")
        .with("--processor-module-path", Installation.processor());
  }
}
