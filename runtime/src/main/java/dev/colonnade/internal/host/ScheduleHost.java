package dev.colonnade.internal.host;

/**
 * A world that can build schedules.
 *
 * @param <B> the API's builder type, which this package does not know
 */
public interface ScheduleHost<B> {
  /** {@return an empty builder for this world} */
  B newScheduleBuilder();
}
