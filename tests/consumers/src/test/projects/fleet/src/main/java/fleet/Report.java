package fleet;

import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.FieldDescriptor;
import java.util.stream.Collectors;

/** Reads a world back in each way that a program can. */
final class Report {
  private Report() {}

  static void print(FleetWorld world) {
    System.out.println(
        world.entityCount() + " entities, " + world.getCensus().moving() + " moving");
    MoverQuery movers = new MoverQuery(world);
    for (Mover mover : movers.snapshot()) {
      if (mover.flagship() != null) {
        printFlagship(world, mover);
      }
    }
    int points = 0;
    for (MoverQuery.Batch batch : movers.batches()) {
      for (int row = batch.from(); row < batch.to(); row++) {
        points += batch.hull().points()[row];
      }
    }
    System.out.println(points + " hull points");
    for (Mover weakest : movers.sortedBy(mover -> mover.hull().points())) {
      System.out.println("weakest at " + weakest.position().atX());
      break;
    }
    for (ComponentType<?> type : world.componentTypes()) {
      if (type.recordClass() == Position.class) {
        System.out.println(
            type.name()
                + " has "
                + type.fields().stream()
                    .map(FieldDescriptor::name)
                    .collect(Collectors.joining(" ")));
      }
    }
  }

  private static void printFlagship(FleetWorld world, Mover mover) {
    Flagship flagship = mover.flagship();
    Entity escort = flagship.escort();
    System.out.println(
        flagship.name()
            + " of "
            + flagship.launched()
            + " at "
            + mover.position().atX()
            + ", "
            + mover.position().atY());
    System.out.println(
        "blue: "
            + (mover.hull().faction() == Faction.BLUE)
            + ", livery: "
            + world.getLivery(escort).colour());
    System.out.println("guarded within " + world.getGuarding(escort, mover.entity()).range());
  }
}
