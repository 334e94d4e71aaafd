package bad;

import dev.colonnade.*;

class Cases {
  @Component record Position(float x) {}
  @Component record Frozen() {}
  @Query interface Mover { PositionRef position(); }
  @ForEach(without = Frozen.class)
  static void filtered(MoverQuery.Batch batch) {} // error: Move the filter to the @Query of Mover.
  @ForEach static void mixed(
      Entity entity, // error: Parameter entity of bad.Cases.mixed belongs to one entity, but the system takes a batch
      MoverQuery.Batch batch,
      HandleView self, // error: Call the batch's entity(row).
      PositionView position, // error: Add a method for it to Mover
      KeyedRandom random, // error: is keyed by one entity, but the system takes a batch
      MoverQuery.Batch other) {} // error: is a second batch
  @Run static void once(
      MoverQuery.Batch batch) {} // error: but a @Run system is called only once
}
