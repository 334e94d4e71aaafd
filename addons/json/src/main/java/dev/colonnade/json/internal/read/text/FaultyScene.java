package dev.colonnade.json.internal.read.text;

import java.util.List;

/** Carries the findings out to the public exception, which adds the file's name. */
public final class FaultyScene extends Exception {
  private static final long serialVersionUID = 1;

  private final transient List<Finding> findings;

  FaultyScene(Finding only) {
    this(List.of(only));
  }

  FaultyScene(List<Finding> findings) {
    this.findings = findings;
  }

  public List<Finding> findings() {
    return findings;
  }
}
