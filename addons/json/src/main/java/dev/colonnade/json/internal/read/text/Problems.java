package dev.colonnade.json.internal.read.text;

import dev.colonnade.json.internal.Limits;
import dev.colonnade.json.internal.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The problems of one file. They come in any order, and the first in the file are kept. */
public final class Problems {
  private record Entry(int at, long serial, Supplier<String> message) {}

  private static final Comparator<Entry> FILE_ORDER =
      Comparator.comparingInt(Entry::at).thenComparingLong(Entry::serial);

  private final Source source;
  // Two, so that guessing at problems that go unlisted leaves effort for the hints of the rest.
  private final Spelling hints = new Spelling();
  private final Spelling guesses = new Spelling();
  private final PriorityQueue<Entry> earliest = new PriorityQueue<>(FILE_ORDER.reversed());
  private long count;
  private boolean hasExcess;
  private @Nullable SyntaxError syntaxError;

  public Problems(Source source) {
    this.source = source;
  }

  public boolean isEmpty() {
    return count == 0 && syntaxError == null;
  }

  public boolean hasExcess() {
    return hasExcess;
  }

  /** {@return how many were added, listed or not} */
  public long count() {
    return count;
  }

  public void add(int at, String message) {
    add(at, () -> message);
  }

  /** Adds a problem whose message is only worth making if it is listed. */
  public void add(int at, Supplier<String> message) {
    earliest.add(new Entry(at, count++, message));
    // The one past the limit gives its place to the count of the rest.
    if (earliest.size() > Limits.PROBLEMS + 1) {
      earliest.remove();
    }
  }

  /** Adds that a name is not among the right ones, and offers the nearest. */
  public void addUnknown(int at, String what, String name, Supplier<Iterable<String>> names) {
    add(at, () -> hints.unknown(what, name, names.get()));
  }

  public void addRepeat(int at, String name) {
    add(at, () -> Wording.quote(name) + " is given twice. Remove one.");
  }

  /** {@return the name that was probably meant, so that reading can go on as if it were there} */
  public @Nullable String guess(String wrong, Collection<String> names) {
    return guesses.nearest(wrong, names);
  }

  /**
   * Adds that a limit on expansion is passed, unless that is known: what follows may hang on it.
   */
  public void addExcess(int at, String message) {
    if (!hasExcess) {
      hasExcess = true;
      add(at, message);
    }
  }

  /**
   * Adds what stopped the parser. Nothing after it is listed, and if it is a limit, nothing else.
   */
  public void add(SyntaxError error) {

    earliest.removeIf(entry -> entry.at > error.after());
    syntaxError = error;
  }

  /** {@return an exception with this problem alone, for a file that is not worth reading on} */
  public FaultyScene refusal(int at, String message) throws IOException, FaultyScene {
    clear();
    add(at, message);
    return toException();
  }

  public FaultyScene toException() throws IOException, FaultyScene {
    if (syntaxError != null && syntaxError.isLimit()) {
      clear();
    }
    List<Finding> findings = new ArrayList<>();
    try (Locator locator = new Locator(source)) {
      for (Entry entry : earliest.stream().sorted(FILE_ORDER).toList()) {
        String message = findings.size() < Limits.PROBLEMS ? entry.message.get() : unlisted();
        findings.add(locator.find(entry.at, message));
      }
      if (syntaxError != null) {
        findings.add(locator.find(syntaxError));
      }
    }
    return new FaultyScene(findings);
  }

  private String unlisted() {
    return "Problems from here on are not listed: " + Wording.count(count - Limits.PROBLEMS) + ".";
  }

  private void clear() {
    earliest.clear();
    count = 0;
  }
}
