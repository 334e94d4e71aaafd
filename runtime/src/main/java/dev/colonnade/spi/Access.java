package dev.colonnade.spi;

/** How a query or system uses a value. */
public enum Access {
  /** It must be present, and is read. */
  READ,
  /** It must be present, and may be written. */
  WRITE,
  /** It is read if present. */
  MAYBE_READ,
  /** It may be written if present. */
  MAYBE_WRITE;

  /** {@return whether the value may be written} */
  public boolean writes() {
    return this == WRITE || this == MAYBE_WRITE;
  }

  /** {@return whether the value may be absent} */
  public boolean isOptional() {
    return this == MAYBE_READ || this == MAYBE_WRITE;
  }
}
