package dev.colonnade.predators.spark;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskFailedReason;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.PluginContext;
import org.apache.spark.api.plugin.SparkPlugin;

/**
 * A Spark plug-in that interrupts the first attempt at the first run while it ticks. Each executor
 * logs how its tasks ended, in a file named after its process.
 */
public final class Saboteur implements SparkPlugin {
  static final String FOLDER = "spark.saboteur.folder";

  /** By name, since the class is only in the submitted jar. */
  private static final String SIMULATION = "dev.colonnade.predators.model.Simulation";

  @Override
  public DriverPlugin driverPlugin() {
    return null;
  }

  @Override
  public ExecutorPlugin executorPlugin() {
    return new InExecutor();
  }

  private static final class InExecutor implements ExecutorPlugin {
    private Path log;
    private String attempt;

    @Override
    public void init(PluginContext context, Map<String, String> extra) {
      log = Path.of(context.conf().get(FOLDER), Long.toString(ProcessHandle.current().pid()));
    }

    @Override
    public void onTaskStart() {
      TaskContext task = TaskContext.get();
      attempt = "task " + task.partitionId() + " attempt " + task.attemptNumber();
      if (task.partitionId() == 0 && task.attemptNumber() == 0) {
        Thread victim = Thread.currentThread();
        Thread watcher = new Thread(() -> interruptInATick(victim));
        watcher.setDaemon(true);
        watcher.start();
      }
    }

    @Override
    public void onTaskSucceeded() {
      note("succeeded");
    }

    @Override
    public void onTaskFailed(TaskFailedReason reason) {
      note("failed: " + reason.toErrorString().lines().findFirst().orElseThrow());
    }

    private void note(String end) {
      try {
        Files.writeString(log, attempt + " " + end + "\n", CREATE, APPEND);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private static void interruptInATick(Thread victim) {
      while (Arrays.stream(victim.getStackTrace()).noneMatch(InExecutor::isTick)) {
        LockSupport.parkNanos(2_000_000);
      }
      victim.interrupt();
    }

    private static boolean isTick(StackTraceElement frame) {
      return frame.getClassName().equals(SIMULATION) && frame.getMethodName().equals("tick");
    }
  }
}
