package dev.colonnade.internal.util;

import org.jspecify.annotations.Nullable;

/** Keeps the first of several exceptions, for work that must finish before it is rethrown. */
public final class Failures {
  // A hook that throws for each of a million entities must not keep a million stack traces.
  private static final int MOST_SUPPRESSED = 8;

  private @Nullable Throwable first;
  private int suppressed;

  @SuppressWarnings("ReferenceEquality") // An exception cannot suppress itself.
  public void add(Throwable failure) {
    if (first == null) {
      first = failure;
    } else if (failure != first && suppressed < MOST_SUPPRESSED) {
      suppressed++;
      try {
        first.addSuppressed(failure);
      } catch (RuntimeException unsupported) {
        // It always throws on TeaVM 0.13, and the work must still finish.
        suppressed = MOST_SUPPRESSED;
      }
    }
  }

  /** Throws the first failure unchanged, if there was one, and forgets it. */
  public void rethrow() {
    Throwable failure = first;
    if (failure != null) {
      clear();
      Failures.<RuntimeException>throwAs(failure);
    }
  }

  public void clear() {
    first = null;
    suppressed = 0;
  }

  @SuppressWarnings("unchecked") // Other JVM languages throw checked exceptions from any method.
  private static <T extends Throwable> void throwAs(Throwable failure) throws T {
    throw (T) failure;
  }
}
