package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.Watchers;
import dev.colonnade.internal.storage.WorldData;

/**
 * Knows a query's count and first match, so that a loop can ask between its changes.
 *
 * <p>An answer is found by a scan, and then kept right by watching the changes. That goes on for as
 * many changes as the scans took steps, so it never costs much more than they did. Many threads may
 * ask while the world stands still.
 */
final class Census implements Watchers.Watcher {
  private static final int UNKNOWN = -1;

  private final Matcher matcher;
  private final WorldData data;
  // The first match is where this scan has got to, unless it has begun to match since the start.
  private final Scan scan;
  private final Newcomers newcomers;
  private volatile int count = UNKNOWN;
  private volatile long first = UNKNOWN;
  private boolean isScanning;
  private boolean isOnRun;
  // The epoch, and not a flag, so that a thread that asks when it must not does no lasting harm.
  private volatile long watchingIn = UNKNOWN;
  private boolean matchedBefore;
  private long changesLeft;

  Census(Matcher matcher) {
    this.matcher = matcher;
    data = matcher.data;
    scan = new Scan(matcher);
    newcomers = new Newcomers(matcher);
  }

  int count() {
    data.requireSound();
    int known = isWatching() ? count : UNKNOWN;
    return known != UNKNOWN ? known : recount();
  }

  /** {@return the first match in walk order, or 0} */
  long first() {
    data.requireSound();
    long known = isWatching() ? first : UNKNOWN;
    return known != UNKNOWN ? known : findFirst();
  }

  @Override
  public void before(long entity) {
    matchedBefore = changesLeft > 0 && matcher.filter.matches(entity);
  }

  @Override
  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the world's thread changes the world.
  public boolean after(long entity) {
    if (changesLeft-- == 0) {
      return false;
    }
    boolean matches = matcher.filter.matches(entity);
    if (matches != matchedBefore) {
      if (count != UNKNOWN) {
        count += matches ? 1 : -1;
      }
      if (isScanning && matches) {
        newcomers.add(entity);
      }
      if (first != UNKNOWN && (matches || entity == first)) {
        first = UNKNOWN;
      }
    }
    return true;
  }

  @Override
  public void stop() {
    watchingIn = UNKNOWN;
  }

  private boolean isWatching() {
    return watchingIn == data.clock.epoch();
  }

  private synchronized int recount() {
    watch();
    Scan counting = matcher.borrowScan();
    int rows = 0;
    while (counting.nextRun()) {
      rows += counting.to() - counting.from();
    }
    changesLeft += counting.takeSteps() + matcher.tables().size();
    matcher.giveBack(counting);
    count = rows;
    return rows;
  }

  private synchronized long findFirst() {
    watch();
    boolean resumes = isScanning;
    // If an Error strikes in here, the next call starts afresh.
    isScanning = false;
    if (!resumes) {
      newcomers.clear();
      scan.start();
    } else if (isOnRun) {
      scan.retry();
    }
    if (!resumes || isOnRun) {
      scan.preferShortRuns();
      isOnRun = scan.nextRun();
    }
    long found = newcomers.earliestOr(isOnRun ? scan.entity(scan.from()) : 0);
    changesLeft += scan.takeSteps();
    isScanning = true;
    first = found;
    return found;
  }

  private void watch() {
    if (!isWatching()) {
      count = UNKNOWN;
      first = UNKNOWN;
      isScanning = false;
      changesLeft = 0;
      long epoch = data.clock.epoch();
      data.entities.watchers.add(this);
      watchingIn = epoch;
    }
  }
}
