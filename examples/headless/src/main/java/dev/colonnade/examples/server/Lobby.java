package dev.colonnade.examples.server;

import dev.colonnade.Entity;
import dev.colonnade.examples.server.Realm.Account;
import dev.colonnade.examples.server.Realm.Journey;
import dev.colonnade.examples.server.Realm.Player;
import dev.colonnade.examples.server.Realm.Position;
import java.util.List;
import java.util.function.BiConsumer;

/** Takes requests from any thread, and carries them out on the server's, between two ticks. */
public final class Lobby {
  final RequestsWorld world = RequestsWorld.create();
  private final RequestsCommands requests = world.commands();
  private final List<Zone> zones;

  Lobby(List<Zone> zones) {
    this.zones = zones;
    world.onEmitLogIn(request -> admit(request.client()));
    world.onEmitWalk(
        walk -> ifLoggedIn(walk.client(), (zone, player) -> zone.setJourney(player, walk.steps())));
    world.onEmitLogOut(request -> ifLoggedIn(request.client(), RealmWorld::removeSession));
  }

  /** Connects to an account's player, and disconnects any earlier client of that account. */
  public Client logIn(String account) {
    Client client = new Client(account);
    requests.emitLogIn(client);
    return client;
  }

  /** Sends the client's player so many steps east, or west if they are negative. */
  public void walk(Client client, int steps) {
    requests.emitWalk(client, steps);
  }

  /** Disconnects a client. Its player stays in the world unseen, and finishes any journey. */
  public void logOut(Client client) {
    requests.emitLogOut(client);
  }

  private void admit(Client client) {
    for (Zone zone : zones) {
      Entity player = zone.accounts.firstByName(client.account);
      if (zone.world.isAlive(player)) {
        zone.world.addSession(player, client);
        return;
      }
    }
    RealmWorld home = zones.get(0).world;
    Position start = new Position(Realm.ROAD_LENGTH / 2);
    Entity player = home.spawn(new Player(new Account(client.account), start, new Journey(0)));
    home.addSession(player, client);
  }

  private void ifLoggedIn(Client client, BiConsumer<RealmWorld, Entity> action) {
    for (Zone zone : zones) {
      Entity player = zone.accounts.firstByName(client.account);
      if (zone.world.hasSession(player) && zone.world.getSession(player).client().equals(client)) {
        action.accept(zone.world, player);
      }
    }
  }
}
