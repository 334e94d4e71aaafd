package dev.colonnade.tests.model.script;

import dev.colonnade.tests.model.access.Ear;
import dev.colonnade.tests.model.derived.Key;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** The steps that register and close hooks, and that open and ask indexes. */
public final class HearingSteps {
  private HearingSteps() {}

  /** Steps that open some indexes. */
  public static Arbitrary<Step> indexing() {
    return Arbitraries.oneOf(
            Arbitraries.of(Key.class).map(List::of), Arbitraries.just(List.of(Key.values())))
        .map(OpenIndexes::new);
  }

  /** Sets of ears in some order. The runtime takes other paths for what nobody hears. */
  static Arbitrary<List<Ear>> ears() {
    Arbitrary<List<Ear>> ofSounds =
        Arbitraries.of(Ear.Sound.class)
            .list()
            .ofMinSize(1)
            .ofMaxSize(2)
            .map(sounds -> sounds.stream().flatMap(it -> Ear.all(it).stream()).toList());
    return Arbitraries.frequencyOf(
        Tuple.of(2, ear().list().ofMaxSize(5)),
        Tuple.of(2, ofSounds),
        Tuple.of(3, Draws.between(0, 1000).map(HearingSteps::allShuffled)));
  }

  static Arbitrary<Step> toggles() {
    return Draws.opaque(ear().list().ofMinSize(1).ofMaxSize(4).map(Toggle::new));
  }

  static Arbitrary<Step> lookUps() {
    return Combinators.combine(Draws.picks(), Draws.numbers()).as(LookUp::new);
  }

  /** jqwik's own shuffle recurses for each element, which can overflow the stack. */
  private static List<Ear> allShuffled(int seed) {
    List<Ear> ears = new ArrayList<>(Ear.all());
    Collections.shuffle(ears, new Random(seed));
    return ears;
  }

  private static Arbitrary<Ear> ear() {
    Arbitrary<Ear> first = Arbitraries.of(Ear.all());
    return Arbitraries.oneOf(first, first.map(Ear::second));
  }

  record Listen(List<Ear> ears, boolean mirrored, List<Step> reaction, boolean throwing)
      implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.ears.keepOnly(ears);
      if (mirrored) {
        both.mirror.open();
      } else {
        both.mirror.close();
      }
      both.hooks.react(heard -> reaction.forEach(step -> step.run(both, heard)), throwing);
    }
  }

  record Toggle(List<Ear> ears) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      ears.forEach(both.ears::toggle);
    }
  }

  record OpenIndexes(List<Key> keys) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.indexes.open(keys);
    }
  }

  record LookUp(Picks entity, int n) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.indexes.checkAt(entity.first(both, scope), n);
    }
  }
}
