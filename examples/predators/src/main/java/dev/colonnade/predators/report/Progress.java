package dev.colonnade.predators.report;

import java.io.PrintWriter;
import java.util.BitSet;
import java.util.Locale;

/** Counts finished runs: on one line of a terminal, or in a few lines of a log. */
public final class Progress implements AutoCloseable {
  private static final int BAR = 30;
  private static final long LONGEST_SILENCE_SECONDS = 30;

  private final PrintWriter out;
  private final boolean terminal;
  private final int total;
  private final BitSet finished = new BitSet();
  private final long start = System.nanoTime();
  private long shownAt;

  /** Shows that none of {@code total} runs has finished. */
  public Progress(PrintWriter out, boolean terminal, int total) {
    this.out = out;
    this.terminal = terminal;
    this.total = total;
    show(0, 0);
  }

  /** Notes the end of the run at this index, from any thread. A repeated run counts once. */
  public synchronized void finished(int index) {
    if (finished.get(index)) {
      return;
    }
    finished.set(index);
    int done = finished.cardinality();
    long seconds = (System.nanoTime() - start) / 1_000_000_000;
    boolean newTenth = done * 10 / total > (done - 1) * 10 / total;
    if (terminal || newTenth || seconds - shownAt >= LONGEST_SILENCE_SECONDS) {
      show(done, seconds);
    }
  }

  /** Ends the terminal's line. */
  @Override
  public synchronized void close() {
    if (terminal) {
      out.println();
      out.flush();
    }
  }

  private void show(int done, long seconds) {
    String bar = "#".repeat(done * BAR / total);
    out.printf(
        Locale.ROOT,
        terminal ? "\r[%s%s] %d of %d runs, %d s" : "[%s%s] %d of %d runs, %d s%n",
        bar,
        ".".repeat(BAR - bar.length()),
        done,
        total,
        seconds);
    out.flush();
    shownAt = seconds;
  }
}
