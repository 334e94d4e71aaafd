package dev.colonnade.internal.schedule;

/** A part of a built schedule. Steps run one after another, on the caller's thread. */
abstract class Step {
  abstract void run();

  abstract void describe(Description text);
}
