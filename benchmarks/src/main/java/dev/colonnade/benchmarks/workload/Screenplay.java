package dev.colonnade.benchmarks.workload;

import dev.colonnade.benchmarks.workload.Script.Change;
import dev.colonnade.benchmarks.workload.Script.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A cycle of random scripts that keeps a world steady. Entities take turns to have a shield or a
 * poison for a number of ticks, and some of those that have neither are replaced.
 */
public final class Screenplay {
  private final Script opening;
  private final Script[] cycle;
  private int tick;

  private Screenplay(int count, int ticks, int replaced, List<Turns> effects) {
    Random random = new Random(1);
    List<Line> first = new ArrayList<>();
    effects.forEach(effect -> effect.open(first));
    opening = new Script(first);
    cycle = new Script[ticks];
    Arrays.setAll(cycle, at -> write(at, count, replaced, effects, random));
  }

  /**
   * Returns scripts of one command for every ten entities: a fifth each add and remove shields and
   * poisons, a tenth destroy and a tenth spawn. A tenth of the entities have each effect.
   */
  public static Screenplay interleaved(int count) {
    int ticks = 50;
    int duration = ticks / 10;
    return new Screenplay(
        count,
        ticks,
        count / 100,
        List.of(Turns.shields(count, ticks, duration), Turns.poisons(count, ticks, duration)));
  }

  /** Returns scripts of four adds, four removes, a destroy and a spawn. Half have a shield. */
  public static Screenplay smallGame(int count) {
    int ticks = count / 4;
    return new Screenplay(count, ticks, 1, List.of(Turns.shields(count, ticks, ticks / 2)));
  }

  private static Script write(
      int tick, int count, int replaced, List<Turns> effects, Random random) {
    List<Line> lines = new ArrayList<>();
    BitSet taken = new BitSet();
    for (Turns effect : effects) {
      effect.pass(tick, lines);
      effect.affected(tick).forEach(taken::set);
    }
    for (int left = replaced; left > 0; ) {
      int number = random.nextInt(count);
      if (!taken.get(number)) {
        taken.set(number);
        lines.add(new Line(Change.REPLACE, number));
        left--;
      }
    }
    Collections.shuffle(lines, random);
    return new Script(lines);
  }

  /** Returns the script that takes a new world to where the cycle starts. */
  public Script opening() {
    return opening;
  }

  public Script next() {
    Script script = cycle[tick];
    tick = (tick + 1) % cycle.length;
    return script;
  }

  /** One effect, which passes round a random ring of all entities, a group in each tick. */
  private static final class Turns {
    private final Change add;
    private final Change remove;
    private final int[] ring;
    private final int ticks;
    private final int duration;

    Turns(Change add, Change remove, int[] ring, int ticks, int duration) {
      this.add = add;
      this.remove = remove;
      this.ring = ring;
      this.ticks = ticks;
      this.duration = duration;
    }

    static Turns shields(int count, int ticks, int duration) {
      return new Turns(
          Change.ADD_SHIELD, Change.REMOVE_SHIELD, Start.shuffled(count, 1), ticks, duration);
    }

    static Turns poisons(int count, int ticks, int duration) {
      return new Turns(
          Change.ADD_POISON, Change.REMOVE_POISON, Start.shuffled(count, 2), ticks, duration);
    }

    void open(List<Line> lines) {
      groups(0, duration).forEach(number -> lines.add(new Line(add, number)));
    }

    void pass(int tick, List<Line> lines) {
      groups(tick, 1).forEach(number -> lines.add(new Line(remove, number)));
      groups(tick + duration, 1).forEach(number -> lines.add(new Line(add, number)));
    }

    /** Returns the entities that have the effect before a tick or after it. */
    IntStream affected(int tick) {
      return groups(tick, duration + 1);
    }

    private IntStream groups(int first, int groups) {
      int size = ring.length / ticks;
      return IntStream.range(first * size, (first + groups) * size)
          .map(place -> ring[place % (ticks * size)]);
    }
  }
}
