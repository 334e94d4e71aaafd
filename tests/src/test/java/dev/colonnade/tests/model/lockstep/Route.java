package dev.colonnade.tests.model.lockstep;

/** Where a change is sent. */
public enum Route {
  WORLD,
  /** The world, through the dynamic API. */
  DOOR,
  DEFAULT_BUFFER,
  LOCKED_BUFFER,
  LOCAL_BUFFER,
  SMALL_BUDGET,
  LARGE_LOCAL_BUDGET,
  /** The running system's commands; outside a system, the local buffer. */
  SYSTEM
}
