package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Fragmentation;
import dev.colonnade.benchmarks.workload.Workload;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Results;
import java.util.ArrayList;
import java.util.List;

/** The fragmented workload in Dominion. The archetypes never change, so they are found once. */
public final class DominionFragments implements Workload {
  private final Results<Amount> amounts;

  public DominionFragments(int count) {
    List<Object> tags = List.of(new TagA(), new TagB(), new TagC(), new TagD(), new TagE());
    Dominion world = Components.newWorld();
    for (int number = 0; number < count; number++) {
      List<Object> components = new ArrayList<>();
      components.add(new Amount(number + 1f));
      for (int tag = 0; tag < Fragmentation.TAGS; tag++) {
        if (Fragmentation.hasTag(number, tag)) {
          components.add(tags.get(tag));
        }
      }
      world.createEntity(components.toArray());
    }
    amounts = world.findCompositionsWith(Amount.class);
  }

  @Override
  public void step() {
    for (Amount amount : amounts) {
      amount.value *= 2;
    }
  }

  @Override
  public long digest() {
    return amounts.stream().mapToLong(amount -> Digest.of(amount.value)).sum();
  }

  private static final class Amount {
    float value;

    Amount(float value) {
      this.value = value;
    }
  }

  private record TagA() {}

  private record TagB() {}

  private record TagC() {}

  private record TagD() {}

  private record TagE() {}
}
