package dev.colonnade.predators.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.apache.spark.launcher.JavaModuleOptions;

/** Submits the built jar to a cluster of two one-core executors, all on the loopback address. */
final class LocalCluster {
  private static final Path HOME = Path.of(System.getProperty("spark.home"));
  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";
  private static final int TIMEOUT_SECONDS = 600;

  record Driver(long pid, int status, String output) {}

  private LocalCluster() {}

  static Driver submit(Path scratch, List<String> settings, List<String> arguments)
      throws IOException, InterruptedException {
    // Spark's launcher knows an installation from a source tree by this file.
    Files.writeString(HOME.resolve("RELEASE"), "");
    Path log = HOME.resolveSibling("driver.log");
    ProcessBuilder builder = new ProcessBuilder(command(scratch, settings, arguments));
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.matches("(SPARK|HADOOP|YARN)_.*"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("SPARK_HOME", HOME.toString());
    environment.put("SPARK_SCALA_VERSION", "2.13");
    environment.put("SPARK_LOCAL_IP", "127.0.0.1");
    environment.put("SPARK_LOCAL_HOSTNAME", "127.0.0.1");

    Process driver = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    awaitWithChildren(driver);
    return new Driver(driver.pid(), driver.exitValue(), Files.readString(log));
  }

  private static List<String> command(Path scratch, List<String> settings, List<String> arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    String testClasses = System.getProperty("test.classes");
    String classPath = HOME.resolve("jars") + File.separator + "*" + File.pathSeparator;
    command.addAll(List.of(QUICK_START, "-cp", classPath + testClasses));
    command.add("org.apache.spark.deploy.SparkSubmit");
    command.addAll(List.of("--master", "local-cluster[2,1,512]"));

    List<String> all = new ArrayList<>(settings);
    // The master and workers have no such switch; their pages stay on the loopback address.
    all.add("spark.ui.enabled=false");
    all.add("spark.local.dir=" + scratch);
    all.add("spark.executor.memory=512m");
    all.add("spark.executor.extraClassPath=" + testClasses);
    all.add("spark.executor.extraJavaOptions=" + QUICK_START);
    // No task starts until both executors are there, so each gets one.
    all.add("spark.cores.max=2");
    all.add("spark.scheduler.minRegisteredResourcesRatio=1");
    all.add("spark.scheduler.maxRegisteredResourcesWaitingTime=" + TIMEOUT_SECONDS + "s");
    all.forEach(setting -> command.addAll(List.of("--conf", setting)));

    command.add(System.getProperty("sweep.jar"));
    command.addAll(arguments);
    return command;
  }

  private static void awaitWithChildren(Process driver) throws InterruptedException {
    // Noted as they appear, since they stop being its descendants when the driver ends.
    Set<ProcessHandle> children = new HashSet<>();
    try {
      for (int second = 0; !driver.waitFor(1, TimeUnit.SECONDS); second++) {
        driver.descendants().forEach(children::add);
        assertThat(second).as("seconds that Spark has run").isLessThan(TIMEOUT_SECONDS);
      }
    } finally {
      driver.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
  }
}
