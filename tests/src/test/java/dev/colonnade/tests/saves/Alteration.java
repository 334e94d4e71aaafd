package dev.colonnade.tests.saves;

import dev.colonnade.Entity;
import java.util.List;
import java.util.function.Consumer;

/** One small change to {@link Realms#small}, and where a diff must find it. */
enum Alteration {
  FLOAT_SIGN(2, "Spot", "x", world -> world.spotRef(slot(2)).x(0f)),
  ENUM(0, "Every", "mood", world -> world.everyRef(slot(0)).mood(Realm.Mood.CALM)),
  FLATTENED(0, "Every", "pairLeft", world -> world.everyRef(slot(0)).pairLeft((short) 1)),
  NULL_TO_EMPTY(3, "Label", "text", world -> world.labelRef(slot(3)).text("")),
  CODEC(2, "Bag", "items", world -> world.setBag(slot(2), List.of("sword"))),
  SHARED(2, "Team", "name", world -> world.addTeam(slot(2), "rebels", slot(0))),
  TAG(4, "Boss", "", world -> world.removeBoss(slot(4))),
  ENABLE_BIT(4, "Asleep", "", world -> world.setAsleepEnabled(slot(4), true)),
  PAYLOAD(2, "Hunts", "why", world -> world.setHunts(slot(2), slot(4), "gold")),
  TARGET(2, "Hunts", "", world -> world.addHunts(slot(2), slot(3), "glory")),
  ORDER_OF_TARGETS(
      0,
      "Knows",
      "",
      world -> {
        world.removeKnows(slot(0), slot(2));
        world.addKnows(slot(0), slot(2), 20, Entity.NONE);
      }),
  ORDER_OF_SOURCES(
      0,
      "ChildOf",
      "",
      world -> {
        world.detach(slot(3));
        world.attach(slot(3), slot(0));
      }),
  DESTROYED(5, "", "", world -> world.destroy(slot(5))),
  SINGLETON(-1, "Rules", "lives", world -> world.rulesRef().lives(8)),
  TIME(-1, "", "", Realms::tick),
  ALLOCATOR(-1, "", "", world -> world.destroy(world.spawn()));

  final int slot;
  final String component;
  final String field;

  @SuppressWarnings("ImmutableEnumChecker") // The lambdas above capture nothing.
  private final Consumer<RealmWorld> change;

  Alteration(int slot, String component, String field, Consumer<RealmWorld> change) {
    this.slot = slot;
    this.component = component;
    this.field = field;
    this.change = change;
  }

  Entity entity() {
    return slot < 0 ? Entity.NONE : slot(slot);
  }

  RealmWorld altered() {
    RealmWorld world = Realms.small();
    change.accept(world);
    return world;
  }

  private static Entity slot(int index) {
    return SaveBytes.handle(index, 1);
  }
}
