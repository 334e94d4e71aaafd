package dev.colonnade.meadow;

import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;

/** The meadow and its rules. All state is in the world, so a rewind undoes everything. */
final class Simulation implements AutoCloseable {
  static final float STEP = 1 / 60f;

  final MeadowWorld world;
  final Schedule schedule;

  Simulation(int bees) {
    world = Landscape.create(bees);
    world.onAddBee((entity, bee) -> world.censusRef().hatched(world.getCensus().hatched() + 1));
    world.onRemoveBee((entity, bee) -> world.censusRef().died(world.getCensus().died() + 1));
    world.onEmitDelivery(this::store);
    schedule =
        Schedule.builder(world)
            .add(LifeSystems.fly(), LifeSystems.bloom(), LifeSystems.age())
            .add(LifeSystems.hunt(), LifeSystems.hatch())
            .fence()
            .add(
                SystemTask.group(
                    "foraging",
                    ForagingSystems.dance().every(60),
                    ForagingSystems.comeHome(),
                    ForagingSystems.land(),
                    ForagingSystems.sip()))
            .workers(2)
            .build();
  }

  void tick() {
    schedule.tick(STEP);
  }

  @Override
  public void close() {
    schedule.close();
  }

  private void store(Meadow.Delivery delivery) {
    CombRef comb = world.combRef(delivery.comb());
    comb.honey(comb.honey() + delivery.nectar());
  }
}
