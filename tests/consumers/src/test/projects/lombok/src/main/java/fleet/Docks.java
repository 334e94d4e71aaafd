package fleet;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public final class Docks {
  private final int cratesPerTick;

  @ForEach
  void load(CargoRef cargo) {
    cargo.set(cargo.get().withCrates(cargo.crates() + cratesPerTick));
  }

  public static void main(String[] args) {
    TradeWorld world = TradeWorld.create();
    Entity ship = world.spawn();
    world.add(ship, Cargo.builder().crates(1).port("Tyre").build());
    try (Schedule schedule = Schedule.of(world, DocksSystems.load(new Docks(4)))) {
      schedule.tick(1);
    }
    System.out.println(world.getCargo(ship));
  }
}
