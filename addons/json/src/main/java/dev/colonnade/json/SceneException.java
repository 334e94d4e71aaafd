package dev.colonnade.json;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Collectors;

/** A scene file has mistakes. The message lists them, one to a line. */
public final class SceneException extends IOException {
  private static final long serialVersionUID = 1;

  /** An array, since not every list is serializable. */
  private final Problem[] problems;

  SceneException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = problems.toArray(new Problem[0]);
  }

  /**
   * Lists the mistakes.
   *
   * @return at least one problem, in the order of the file
   */
  public List<Problem> problems() {
    return List.of(problems);
  }

  /**
   * One mistake.
   *
   * @param file the path that was read, or {@code <stream>}
   * @param line the line, from 1
   * @param column the column in characters, from 1
   * @param path the way to it, such as {@code entities[2].components.Health}; empty for the whole
   * @param message what is wrong, and how to mend it
   * @serial exclude
   */
  @SuppressWarnings("InvalidBlockTag") // Javadoc reads it, and would ask for field comments.
  public record Problem(String file, int line, int column, String path, String message)
      implements Serializable {
    /** Returns {@code file:line:column: path: message}, which editors turn into a link. */
    @Override
    public String toString() {
      return file
          + ":"
          + line
          + ":"
          + column
          + ": "
          + (path.isEmpty() ? "" : path + ": ")
          + message;
    }
  }
}
