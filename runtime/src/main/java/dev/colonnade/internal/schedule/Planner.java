package dev.colonnade.internal.schedule;

import dev.colonnade.Schedule.Timing.Kind;
import dev.colonnade.internal.schedule.time.Interval;
import dev.colonnade.internal.schedule.time.Pace;
import dev.colonnade.internal.schedule.time.Stopwatch;
import dev.colonnade.internal.schedule.time.Timings;
import dev.colonnade.spi.RandomCursor;
import dev.colonnade.spi.SystemSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Turns tasks into steps, in their listed order, and puts each system in a stage. */
final class Planner {
  /**
   * A built schedule.
   *
   * @param firstPace an interval, if there is any
   */
  record Plan(Fence start, Group tasks, Fence end, Timings timings, @Nullable Pace firstPace) {}

  private final Host host;
  private final Timings timings;
  private final Map<String, Integer> listings = new HashMap<>();
  private Stage stage = new Stage(0, "");
  // Why the next system cannot join the stage, whatever it is. The text may be empty.
  private @Nullable String barrier = "";
  private int fences;
  private @Nullable Pace firstPace;

  private Planner(Host host) {
    this.host = host;
    timings = new Timings(host.stopwatch());
  }

  /** Plans a schedule. Without a supplier, its seed is the one that the host has. */
  static Plan plan(List<Task> tasks, @Nullable LongSupplier seed, Host host) {
    Planner planner = new Planner(host);
    Timings timings = planner.timings;
    Fence start = planner.fence("start");
    List<Step> steps = new ArrayList<>();
    if (seed != null) {
      steps.add(new SeedReading(seed, timings.newEntry(SeedReading.NAME, Kind.SEED), host));
    }
    steps.addAll(planner.steps(tasks, null));
    return new Plan(start, new Group("", steps), planner.fence("end"), timings, planner.firstPace);
  }

  private List<Step> steps(List<Task> tasks, @Nullable Pace pace) {
    List<Step> steps = new ArrayList<>();
    for (Task listed : tasks) {
      Task task = listed.work instanceof Task.Apply ? numbered(listed) : listed;
      boolean plain = task.intervals.isEmpty() && task.conditions.isEmpty();
      steps.add(plain ? work(task, pace) : guard(task, pace));
    }
    return steps;
  }

  private Task numbered(Task fence) {
    fences++;
    return fence.name().equals(Task.UNNAMED_FENCE) ? fence.withName("fence " + fences) : fence;
  }

  private Step guard(Task task, @Nullable Pace outer) {
    Pace own = null;
    for (Interval interval : task.intervals) {
      requireNoOther(task, interval, own == null ? outer : own);
      own = new Pace(task.name(), interval, host.progress());
    }
    if (firstPace == null) {
      firstPace = own;
    }
    int entry = Stopwatch.NONE;
    if (!task.conditions.isEmpty()) {
      entry = timings.newEntry("condition of " + task.name(), Kind.CONDITION);
      if (barrier == null) {
        barrier = task.name() + " has a condition";
      }
    }
    return new Guard(work(task, own == null ? outer : own), own, task.conditions, entry, host);
  }

  private Step work(Task task, @Nullable Pace pace) {
    String name = task.name();
    if (task.work instanceof Task.Call call) {
      return system(name, call.system(), pace);
    }
    if (task.work instanceof Task.Members members) {
      return new Group(name, steps(members.tasks(), pace));
    }
    return fence(name);
  }

  private Fence fence(String name) {
    barrier = "";
    return new Fence(name, host, timings);
  }

  private Step system(String name, SystemSpec spec, @Nullable Pace pace) {
    Listing listing = new Listing(name, timings.newEntry(name, Kind.SYSTEM), randomKey(name), pace);
    BoundSystem system = new BoundSystem(spec, listing, host);
    String obstacle = barrier == null ? stage.obstacleTo(system) : barrier;
    if (obstacle != null) {
      stage = new Stage(stage.number + 1, obstacle);
    }
    barrier = null;
    stage.add(system);
    timings.setLastStage(stage.number);
    return spec.isParallel() ? new ParallelStep(system, stage) : new SequentialStep(system, stage);
  }

  private long randomKey(String name) {
    int earlier = listings.getOrDefault(name, 0);
    listings.put(name, earlier + 1);
    long key = RandomCursor.keyOf(earlier);
    for (int i = 0; i < name.length(); i++) {
      key = RandomCursor.combine(key, name.charAt(i));
    }
    return key;
  }

  private static void requireNoOther(Task task, Interval interval, @Nullable Pace other) {
    if (other != null) {
      throw new IllegalArgumentException(
          String.format(
              "%s has an interval (%s) inside another, that of %s (%s), so the two might never be"
                  + " due together. Keep one, or list the task outside the other interval.",
              task.name(), interval, other.owner, other.interval));
    }
  }
}
