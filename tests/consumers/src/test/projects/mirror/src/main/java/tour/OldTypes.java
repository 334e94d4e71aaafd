package tour;

import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;

/** Edits and copies entities by name, in a world that comes from the released tour's jar. */
public final class OldTypes {
  private OldTypes() {}

  public static void main(String[] args) {
    GameWorld world = GameWorld.create();
    DynamicWorld door = DynamicWorld.of(world);
    DynamicType sample = door.type("Sample");
    DynamicField atX = sample.field("at", "x");
    System.out.println(atX.path() + " " + door.type("Score").defaults());

    Entity ship = world.spawn(Game.ship(1, 10, "red"));
    Entity crew = world.spawn();
    world.attach(crew, ship);
    door.add(ship, sample.defaults().with(atX, 5f).with(sample.field("friend"), crew));

    GameWorld other = GameWorld.create();
    other.spawn();
    Entity copy = other.commands().instantiate(world.capture(ship));
    other.apply();
    System.out.println(other.getSample(copy).at() + " " + other.getTeam(copy));
    System.out.println(
        "child is friend: " + other.parentOf(other.getSample(copy).friend()).equals(copy));
  }
}
