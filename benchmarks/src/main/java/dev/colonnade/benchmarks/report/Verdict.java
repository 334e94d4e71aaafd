package dev.colonnade.benchmarks.report;

/** How a figure stands to its target. */
enum Verdict {
  MET("met"),
  MISSED("**missed**"),
  REPORTED("");

  private final String text;

  Verdict(String text) {
    this.text = text;
  }

  static Verdict of(boolean met) {
    return met ? MET : MISSED;
  }

  String text() {
    return text;
  }
}
