package dev.colonnade;

/** A registered hook. It hears the changes made from its registration until it is closed. */
public interface Subscription extends AutoCloseable {
  /** Stops the hook, even for changes already made. Closing again does nothing. */
  @Override
  void close();
}
