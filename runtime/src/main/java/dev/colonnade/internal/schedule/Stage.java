package dev.colonnade.internal.schedule;

import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.world.Gate.Activity;
import dev.colonnade.internal.world.SyncPoints;
import dev.colonnade.spi.SystemSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One sequential system, or adjacent parallel systems of which no two conflict. */
final class Stage {
  private final Host host;
  private final String obstacle;
  private final List<Partitioner> systems = new ArrayList<>();
  private final List<Partition> tasks = new ArrayList<>();
  private final Failures failures = new Failures();
  private long lastNanos = Long.MAX_VALUE;

  /** Starts a stage. The obstacle is why it could not join the one before, if there is one. */
  Stage(Host host, String obstacle) {
    this.host = host;
    this.obstacle = obstacle;
  }

  /** {@return why a system cannot join this stage, or null if it can} */
  @Nullable String obstacleTo(BoundSystem system) {
    for (Partitioner member : systems) {
      String conflict = system.conflictWith(member.system);
      if (conflict != null) {
        return conflict;
      }
    }
    return null;
  }

  void add(BoundSystem system) {
    systems.add(new Partitioner(system));
  }

  void run() {
    SyncPoints syncPoints = host.syncPoints();
    Partitioner first = systems.get(0);
    if (first.system.spec.isParallel()) {
      runTogether();
    } else {
      runAlone(first);
    }
    // A system that reached the world some other way must not leave changes to a parallel one.
    if (first.system.takesWorld || syncPoints.areChangesPending()) {
      syncPoints.sync("The end of a system");
      host.progress().markNow();
    }
  }

  private void runAlone(Partitioner member) {
    SyncPoints syncPoints = host.syncPoints();
    Progress progress = host.progress();
    int firstSegment = host.segments().openCount();
    Partition whole = member.planWhole();
    try {
      if (member.system.rows != null) {
        syncPoints.gate.activity = Activity.FOR_EACH;
      }
      progress.mark = whole.run(progress.mark);
    } finally {
      syncPoints.gate.activity = Activity.NONE;
    }
    host.segments().endStage(firstSegment);
    if (whole.failure != null) {
      collectFailure(whole);
      failures.rethrow();
    }
  }

  private void runTogether() {
    SyncPoints syncPoints = host.syncPoints();
    int firstSegment = host.segments().openCount();
    tasks.clear();
    for (int i = 0; i < systems.size(); i++) {
      systems.get(i).plan(tasks);
    }
    try {
      syncPoints.gate.activity = Activity.PARALLEL;
      host.workers().run(tasks, lastNanos, host.progress());
    } finally {
      syncPoints.gate.activity = Activity.NONE;
    }
    host.segments().endStage(firstSegment);
    lastNanos = 0;
    for (int i = 0; i < tasks.size(); i++) {
      lastNanos += tasks.get(i).nanos;
      collectFailure(tasks.get(i));
    }
    failures.rethrow();
  }

  void describe(StringBuilder text, int number) {
    text.append("\n  stage ").append(number);
    if (systems.size() > 1) {
      text.append(", whose systems overlap");
    }
    if (!obstacle.isEmpty()) {
      text.append(" (waits because ").append(obstacle).append(')');
    }
    for (Partitioner member : systems) {
      SystemSpec spec = member.system.spec;
      text.append(
          String.format(Locale.ROOT, "\n    %-40s %10.3f ms", spec.name(), member.nanos() / 1e6));
      if (spec.isParallel()) {
        text.append("  parallel, partitions: ").append(member.used);
      }
    }
  }

  private void collectFailure(Partition task) {
    if (task.failure != null) {
      failures.add(task.failure);
      task.failure = null;
    }
  }
}
