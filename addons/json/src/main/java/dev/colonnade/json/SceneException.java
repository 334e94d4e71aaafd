package dev.colonnade.json;

import dev.colonnade.json.internal.read.text.Finding;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A scene file has mistakes. The message lists them, one to a line. */
public final class SceneException extends IOException {
  private static final long serialVersionUID = 1;

  /** An array, since not every list is serializable. */
  private final Problem[] problems;

  SceneException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = problems.toArray(new Problem[0]);
  }

  /** {@return the mistakes, of which there is at least one, in the order of the file} */
  public List<Problem> problems() {
    return List.of(problems);
  }

  /** One mistake. Two are equal if they say the same about the same place. */
  public static final class Problem implements Serializable {
    private static final long serialVersionUID = 1;

    /** What was read. */
    private final String file;

    /** The place in it, and the message. */
    private final Finding finding;

    Problem(String file, Finding finding) {
      this.file = file;
      this.finding = finding;
    }

    /** {@return the path that was read, or {@code <stream>}} */
    public String file() {
      return file;
    }

    /** {@return the line, from 1} */
    public int line() {
      return finding.line();
    }

    /** {@return the column in {@code char}s, from 1} */
    public int column() {
      return finding.column();
    }

    /** {@return the way to it, such as {@code entities[2].components}, or "" for the whole file} */
    public String path() {
      return finding.path();
    }

    /** {@return what is wrong, and how to mend it} */
    public String message() {
      return finding.message();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Problem that
          && file.equals(that.file)
          && finding.equals(that.finding);
    }

    @Override
    public int hashCode() {
      return Objects.hash(file, finding);
    }

    /** {@return {@code file:line:column: path: message}, which editors turn into a link} */
    @Override
    public String toString() {
      String place = file + ":" + line() + ":" + column() + ": ";
      return place + (path().isEmpty() ? "" : path() + ": ") + message();
    }
  }
}
