package dev.colonnade.tests.saves;

import dev.colonnade.Codec;
import dev.colonnade.Component;
import dev.colonnade.SaveWith;
import dev.colonnade.Schema;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A schema whose values let a test act in the middle of a save. */
@Schema(Witness.Midway.class)
interface Witness {
  interface Step {
    void run() throws IOException;
  }

  @Component
  record Midway(@SaveWith(Steps.class) Step step) {}

  /** {@return a world that runs a step whenever it is saved} */
  static WitnessWorld running(Step step) {
    WitnessWorld world = WitnessWorld.create();
    world.addMidway(world.spawn(), step);
    return world;
  }

  final class Steps implements Codec<Step> {
    @Override
    public void write(Step step, DataOutput out) throws IOException {
      step.run();
    }

    @Override
    public Step read(DataInput in) {
      return () -> {};
    }
  }
}
