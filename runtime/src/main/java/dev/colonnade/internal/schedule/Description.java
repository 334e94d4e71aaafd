package dev.colonnade.internal.schedule;

import dev.colonnade.internal.schedule.time.Stopwatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes a schedule's steps as indented lines, each with a time and some notes. */
final class Description {
  private static final int NAME_COLUMNS = 44;

  private final Stopwatch stopwatch;
  private final StringBuilder text;
  private final List<String> nextNotes = new ArrayList<>();
  private int depth = 1;
  private int lineStart;
  private boolean lineHasNotes;
  private int latestStage;
  private boolean underStage;

  Description(String title, Stopwatch stopwatch) {
    this.stopwatch = stopwatch;
    text = new StringBuilder(title);
  }

  Description indent(int levels) {
    depth += levels;
    underStage = false;
    return this;
  }

  Description heading(String title) {
    line(title);
    return addNextNotes();
  }

  Description entry(String name, int entry) {
    line(name);
    padTo(lineStart + NAME_COLUMNS);
    text.append(String.format(Locale.ROOT, " %13s", millis(entry)));
    return addNextNotes();
  }

  /** Writes a system's line, under the heading of its stage. */
  Description system(BoundSystem system, Stage stage) {
    if (latestStage != stage.number) {
      line(stage.toString());
    } else if (!underStage) {
      line("stage " + stage.number + ", continued");
    }
    latestStage = stage.number;
    Listing listing = system.listing;
    indent(1).entry(listing.name(), listing.entry()).rows("rows", listing.entry()).indent(-1);
    underStage = true;
    return this;
  }

  Description rows(String unit, int entry) {
    long rows = stopwatch.lastRows(entry);
    return rows == 0 ? this : note(unit + ": " + rows);
  }

  Description note(String note) {
    text.append(lineHasNotes ? ", " : "  ").append(note);
    lineHasNotes = true;
    return this;
  }

  /** Keeps a note for the next heading or entry. */
  void noteOnNext(String note) {
    nextNotes.add(note);
  }

  String millis(int entry) {
    return String.format(Locale.ROOT, "%.3f ms", stopwatch.lastNanos(entry) / 1e6);
  }

  @Override
  public String toString() {
    return text.toString();
  }

  private void line(String start) {
    lineStart = text.append('\n').length();
    lineHasNotes = false;
    padTo(lineStart + 2 * depth);
    text.append(start);
  }

  private Description addNextNotes() {
    nextNotes.forEach(this::note);
    nextNotes.clear();
    return this;
  }

  private void padTo(int length) {
    while (text.length() < length) {
      text.append(' ');
    }
  }
}
