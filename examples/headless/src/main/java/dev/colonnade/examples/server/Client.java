package dev.colonnade.examples.server;

import dev.colonnade.Entity;
import dev.colonnade.Subscription;
import dev.colonnade.examples.server.Realm.Carried;
import dev.colonnade.examples.server.Realm.Item;
import dev.colonnade.examples.server.Realm.Online;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One connection, and its mirror of the players in its zone and of its own inventory. Hooks keep
 * the mirror on the server's thread; a real server would send a packet for each change to it.
 */
public final class Client {
  record Avatar(String name, int x) {}

  final String account;
  final Map<Entity, Avatar> avatars = new LinkedHashMap<>();
  final Map<Entity, Item> inventory = new LinkedHashMap<>();
  private List<Subscription> hooks = List.of();
  private String place = "nowhere";

  Client(String account) {
    this.account = account;
  }

  /** Fills the mirror with what is there already, and then only listens. */
  void watch(Zone zone, Entity player) {
    place = zone.name;
    zone.online.forEach(this::meet);
    zone.carried.forEach(carried -> pack(carried, player));
    hooks =
        List.of(
            zone.online.onEnter((entity, other) -> meet(other)),
            zone.online.onExit((entity, other) -> avatars.remove(entity)),
            zone.world.onChangePosition(
                (entity, old, at) ->
                    avatars.computeIfPresent(entity, (key, it) -> new Avatar(it.name(), at.x()))),
            zone.carried.onEnter((entity, carried) -> pack(carried, player)),
            zone.carried.onExit((entity, carried) -> inventory.remove(entity)),
            zone.world.onChangeItem((entity, old, item) -> inventory.replace(entity, item)));
  }

  /** Empties the mirror, since a handle means nothing in another world. */
  void stopWatching() {
    hooks.forEach(Subscription::close);
    avatars.clear();
    inventory.clear();
    place = "nowhere";
  }

  private void meet(Online other) {
    avatars.put(other.entity(), new Avatar(other.account().name(), other.position().x()));
  }

  private void pack(Carried carried, Entity player) {
    if (carried.owner().target().equals(player)) {
      inventory.put(carried.entity(), carried.item());
    }
  }

  @Override
  public String toString() {
    return "%s is in %s, sees %s and carries %s"
        .formatted(
            account,
            place,
            avatars.values().stream().map(it -> it.name() + " at " + it.x()).toList(),
            inventory.values().stream().map(Item::name).toList());
  }
}
