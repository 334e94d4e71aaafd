package dev.colonnade.tests.model.lockstep;

/** What a walk does at its rows. */
public interface Body {
  /** Runs at a row, counted from 0, and returns whether the walk's check must look again. */
  boolean runAt(int row, Lockstep both, Scope scope);

  /** Whether a loop calls {@code hasNext} before the body as well as after it. */
  boolean looksAhead();

  /** Whether the walk is left after a row: a loop by {@code break}, a system by throwing. */
  boolean leavesAfter(int row);
}
