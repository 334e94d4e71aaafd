package dev.colonnade.internal.storage;

/** Says that a user's {@code equals} or {@code hashCode} threw, before anything was changed. */
public final class UnhashableValue extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  UnhashableValue(String component, Throwable cause) {
    super(
        "A value of the shared component "
            + component
            + " cannot be grouped, because equals or hashCode threw for one of its fields. Fix that"
            + " method, or share a plain key such as a name.",
        cause);
  }
}
