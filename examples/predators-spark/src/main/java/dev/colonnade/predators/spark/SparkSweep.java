package dev.colonnade.predators.spark;

import dev.colonnade.predators.Sweep;
import dev.colonnade.predators.report.Progress;
import dev.colonnade.predators.sweep.Result;
import dev.colonnade.predators.sweep.Trial;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.serializer.JavaSerializer;

/** The sweep with one Spark task for each run. */
public final class SparkSweep extends Sweep {
  private SparkSweep() {}

  /** Runs the sweep under {@code spark-submit}; {@code --help} lists the arguments. */
  public static void main(String[] args) {
    int status = new SparkSweep().commandLine().execute(args);
    // YARN takes a driver's System.exit for a failure, even with a status of 0.
    if (status != 0) {
      System.exit(status);
    }
  }

  @Override
  protected List<Result> runAll(byte[] save, List<Trial> trials, Progress progress) {
    SparkConf settings =
        new SparkConf()
            .setIfMissing("spark.log.level", "WARN")
            // A cluster may default to Kryo, and Spark's version of that cannot write records.
            .set("spark.serializer", JavaSerializer.class.getName());
    try (JavaSparkContext spark = new JavaSparkContext(settings)) {
      spark.sc().addSparkListener(reportingTo(progress));
      // @start region=sweep-spark
      Broadcast<byte[]> shared = spark.broadcast(save);
      return spark
          .parallelize(trials, trials.size())
          .map(trial -> trial.continueFrom(shared.value()))
          .collect();
      // @end
    }
  }

  private static SparkListener reportingTo(Progress progress) {
    return new SparkListener() {
      @Override
      public void onTaskEnd(SparkListenerTaskEnd end) {
        if (end.taskInfo().successful()) {
          progress.finished(end.taskInfo().partitionId());
        }
      }
    };
  }
}
