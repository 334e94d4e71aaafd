package dev.colonnade.internal.command;

import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Logs that one buffer or schedule has dropped commands, without letting a flood fill the log. */
public final class LossWarnings {
  // Held from the first world on, because a logger that nothing holds is collected with its level.
  private static final Logger LOGGER = Logger.getLogger("dev.colonnade");
  private static final long MINUTE = TimeUnit.MINUTES.toNanos(1);
  private static final int MOST_FOR_AN_OWNER = 2;
  private static final int MOST_FOR_A_WORLD = 10;

  /** Allows a number of warnings in each minute. */
  private static final class Allowance {
    private final int perMinute;
    private int used;
    private long since;

    Allowance(int perMinute) {
      this.perMinute = perMinute;
    }

    synchronized boolean take() {
      long now = System.nanoTime();
      if (used == 0 || now - since >= MINUTE) {
        since = now;
        used = 0;
      }
      if (used == perMinute) {
        return false;
      }
      used++;
      return true;
    }
  }

  private final String owner;
  private final Allowance own = new Allowance(MOST_FOR_AN_OWNER);
  private final Allowance ofWorld;

  /** Creates the first of a world. */
  LossWarnings(String owner) {
    this(owner, new Allowance(MOST_FOR_A_WORLD));
  }

  private LossWarnings(String owner, Allowance ofWorld) {
    this.owner = owner;
    this.ofWorld = ofWorld;
  }

  /** {@return those of another owner in the same world} */
  public LossWarnings newSibling(String otherOwner) {
    return new LossWarnings(otherOwner, ofWorld);
  }

  /** Logs why some counts have a loss. A handler may be slow, so no lock must be held. */
  public void warn(Counts counts) {
    if (LOGGER.isLoggable(Level.WARNING) && own.take() && ofWorld.take()) {
      String cause =
          counts.overflow > 0
              ? " dropped a command that did not fit its budget of "
                  + counts.capacity()
                  + ". Raise the budget to CommandStats.peakDepth()."
              : " dropped an impossible command. Check for null, and for the Entity.NONE that a"
                  + " dropped spawn returns.";
      LOGGER.log(
          Level.WARNING,
          owner + cause + " CommandStats counts every loss, but few are logged.",
          counts.overflow > 0 ? null : counts.firstRejection);
    }
  }
}
