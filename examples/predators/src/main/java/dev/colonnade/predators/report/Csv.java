package dev.colonnade.predators.report;

import dev.colonnade.predators.model.Census;
import dev.colonnade.predators.sweep.Parameter;
import dev.colonnade.predators.sweep.Result;
import dev.colonnade.predators.sweep.Trial;
import java.util.List;
import java.util.Locale;

/** One row for each run. Every field is a number or a fixed word, so none needs quotes. */
final class Csv {
  private Csv() {}

  static String of(List<Result> results) {
    StringBuilder csv = new StringBuilder("run,");
    for (Parameter parameter : Parameter.values()) {
      csv.append(parameter.label()).append(',');
    }
    csv.append("seed,ticks,survivors,ticks-together,sheep,wolves,grass,");
    csv.append("mean-sheep,mean-wolves,checksum\n");
    for (Result result : results) {
      appendRow(csv, result);
    }
    return csv.toString();
  }

  private static void appendRow(StringBuilder csv, Result result) {
    Trial trial = result.trial();
    Census last = result.last();
    csv.append(trial.number()).append(',');
    for (Parameter parameter : Parameter.values()) {
      csv.append(parameter.in(trial.values()).toPlainString()).append(',');
    }
    // Without its 0x, a spreadsheet would round a checksum that looks like a decimal number.
    csv.append(
        String.format(
            Locale.ROOT,
            "%d,%d,%s,%d,%d,%d,%d,%.2f,%.2f,0x%016x\n",
            trial.seed(),
            trial.ticks(),
            survivors(last),
            result.ticksTogether(),
            last.sheep(),
            last.wolves(),
            last.grass(),
            result.meanSheep(),
            result.meanWolves(),
            result.checksum()));
  }

  private static String survivors(Census census) {
    if (census.sheep() > 0) {
      return census.wolves() > 0 ? "both" : "sheep";
    }
    return census.wolves() > 0 ? "wolves" : "neither";
  }
}
