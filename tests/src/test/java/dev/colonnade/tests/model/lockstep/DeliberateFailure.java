package dev.colonnade.tests.model.lockstep;

/** What a hook or a system throws when the script tells it to. */
final class DeliberateFailure extends RuntimeException {
  private static final long serialVersionUID = 1;
}
