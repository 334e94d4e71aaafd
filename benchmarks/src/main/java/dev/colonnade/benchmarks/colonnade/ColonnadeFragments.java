package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Query;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.benchmarks.workload.Actions;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Fragmentation;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.List;
import java.util.function.Consumer;

/** The fragmented workload in Colonnade. The system's time includes its schedule's whole tick. */
public final class ColonnadeFragments {
  private ColonnadeFragments() {}

  @Component
  record Amount(float value) {}

  @Component
  record TagA() {}

  @Component
  record TagB() {}

  @Component
  record TagC() {}

  @Component
  record TagD() {}

  @Component
  record TagE() {}

  @Schema({Amount.class, TagA.class, TagB.class, TagC.class, TagD.class, TagE.class})
  interface Fragments {}

  @Query
  interface Holder {
    AmountRef amount();
  }

  @ForEach
  static void twice(AmountRef amount) {
    amount.value(amount.value() * 2);
  }

  public static Workload forEach(int count) {
    FragmentsWorld world = newWorld(count);
    HolderQuery holders = new HolderQuery(world);
    return new Ticking(
        Schedule.of(world, ColonnadeFragmentsSystems.twice()), () -> digest(holders));
  }

  public static Workload batches(int count) {
    HolderQuery holders = new HolderQuery(newWorld(count));
    return Actions.of(() -> doubleBatches(holders), () -> digest(holders));
  }

  private static void doubleBatches(HolderQuery holders) {
    for (HolderQuery.Batch batch : holders.batches()) {
      float[] values = batch.amount().value();
      for (int i = batch.from(), to = batch.to(); i < to; i++) {
        values[i] *= 2;
      }
    }
  }

  static FragmentsWorld newWorld(int count) {
    FragmentsWorld world = FragmentsWorld.create();
    List<Consumer<Entity>> taggers =
        List.of(world::addTagA, world::addTagB, world::addTagC, world::addTagD, world::addTagE);
    for (int number = 0; number < count; number++) {
      Entity entity = world.spawn();
      world.addAmount(entity, number + 1f);
      for (int tag = 0; tag < Fragmentation.TAGS; tag++) {
        if (Fragmentation.hasTag(number, tag)) {
          taggers.get(tag).accept(entity);
        }
      }
    }
    world.sync();
    return world;
  }

  private static long digest(HolderQuery holders) {
    long sum = 0;
    for (Holder holder : holders) {
      sum += Digest.of(holder.amount().value());
    }
    return sum;
  }
}
