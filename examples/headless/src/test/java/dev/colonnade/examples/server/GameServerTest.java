package dev.colonnade.examples.server;

import static dev.colonnade.examples.server.GameServer.TICKS_PER_SAVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.KeyedRandom;
import dev.colonnade.examples.server.Client.Avatar;
import dev.colonnade.examples.server.Realm.Item;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameServerTest {
  /** How far a new player must walk east to leave the town. */
  private static final int TO_THE_WILDS = Realm.ROAD_LENGTH / 2;

  @TempDir Path folder;

  @Test
  void everyMirrorEqualsItsZoneAfterEachTick() throws IOException {
    KeyedRandom random = KeyedRandom.of(1);
    try (GameServer server = start("realm", 1)) {
      List<Client> clients = new ArrayList<>();
      for (int tick = 0; tick < 300; tick++) {
        if (tick % 3 == 0) {
          clients.add(server.lobby().logIn("player " + random.nextInt(8)));
        }
        server.lobby().walk(recent(clients, random), random.nextInt(-90, 90));
        if (random.nextInt(8) == 0) {
          server.lobby().logOut(recent(clients, random));
        }

        server.tick();

        clients.forEach(client -> assertMirrors(server, client));
      }
      assertThat(server.zones).allMatch(zone -> !zone.carried.isEmpty());
    }
  }

  @Test
  void fourWorkersGiveTheZonesThatOneGives() throws IOException {
    try (GameServer serial = start("serial", 1);
        GameServer parallel = start("parallel", 4)) {
      for (GameServer server : List.of(serial, parallel)) {
        Lobby lobby = server.lobby();
        RealmWorld town = server.zones.get(0).world;
        lobby.walk(lobby.logIn("Ada"), 60);
        server.tick();
        EntityPrefab walker = town.capture(server.zones.get(0).accounts.firstByName("Ada"));
        for (int i = 0; i < 10_000; i++) {
          town.setJourney(town.instantiate(walker), i % 51 - 25);
        }
        play(server, 25);
      }

      assertThat(serial.zones).allMatch(zone -> zone.world.entityCount() > 2_000);
      assertThat(checksums(parallel)).isEqualTo(checksums(serial));
    }
  }

  @Test
  void accountsThatLogInFromManyThreadsGetOnePlayerEach() throws IOException, InterruptedException {
    try (GameServer server = start("realm", 1)) {
      Runnable logInAll = () -> IntStream.range(0, 20).forEach(i -> server.lobby().logIn("p" + i));
      var threads =
          CompletableFuture.allOf(
              CompletableFuture.runAsync(logInAll), CompletableFuture.runAsync(logInAll));
      Zone town = server.zones.get(0);

      server.runWhile(() -> !threads.isDone() || town.online.isEmpty());
      server.tick();

      assertThat(town.online.count()).isEqualTo(town.world.entityCount()).isEqualTo(20);
    }
  }

  @Test
  void aSecondLogInTakesOverThePlayerWhoHasJustCrossed() throws IOException {
    try (GameServer server = start("realm", 1)) {
      Client first = server.lobby().logIn("Ada");
      server.lobby().walk(first, TO_THE_WILDS);
      play(server, TO_THE_WILDS);

      Client second = server.lobby().logIn("Ada");
      server.lobby().walk(first, 5);
      server.lobby().logOut(first);
      server.tick();

      assertThat(copiesOf("Ada", server)).containsExactly(0, 1);
      assertThat(first.avatars).isEmpty();
      assertThat(second.avatars.values()).containsExactly(new Avatar("Ada", 0));
    }
  }

  @Test
  void aPlayerCrossesWithTheInventoryAndLeavesNothingBehind() throws IOException {
    try (GameServer server = start("realm", 1)) {
      Client ada = server.lobby().logIn("Ada");
      server.lobby().walk(ada, TO_THE_WILDS);
      play(server, TO_THE_WILDS - 1);
      Zone town = server.zones.get(0);
      Entity sword = town.world.spawn();
      town.world.addItem(sword, "sword", 7);
      town.world.attach(sword, town.accounts.firstByName("Ada"));
      town.world.sync();
      List<String> packed = ada.inventory.values().stream().map(Item::name).toList();

      server.tick();

      assertThat(town.world.entityCount()).isZero();
      assertThat(ada.toString()).startsWith("Ada is in the wilds, sees [Ada at 0]");
      assertThat(ada.inventory.values()).extracting(Item::name).containsSubsequence(packed);
      assertThat(ada.inventory.values()).contains(new Item("sword", 8));
    }
  }

  @Test
  void aCrashLosesAndDoublesNobodyWhoCrossedBeforeDuringOrAfterTheSavedTick() throws IOException {
    Queue<Runnable> slowDisk = new ArrayDeque<>();
    GameServer crashed = new GameServer(folder.resolve("realm"), slowDisk::add, 1);
    Lobby lobby = crashed.lobby();
    Client early = lobby.logIn("early");
    Client during = lobby.logIn("during");
    Client late = lobby.logIn("late");
    play(crashed, 2 * TICKS_PER_SAVE - TO_THE_WILDS - 1);
    for (Client client : List.of(early, during, late)) {
      lobby.walk(client, TO_THE_WILDS + 5);
      crashed.tick();
    }
    slowDisk.remove().run();
    play(crashed, 2 * TICKS_PER_SAVE);
    assertThat(slowDisk).as("saves that wait for a busy disk").hasSize(1);
    slowDisk.remove().run();

    try (GameServer restarted = start("realm", 1)) {
      assertThat(copiesOf("early", restarted)).containsExactly(0, 1);
      assertThat(copiesOf("during", restarted)).containsExactly(0, 1);
      assertThat(copiesOf("late", restarted)).containsExactly(1, 0);
      assertThat(restarted.zones).allMatch(zone -> zone.online.isEmpty());

      play(restarted, 10);
      assertThat(copiesOf("late", restarted)).containsExactly(0, 1);
    }
  }

  @Test
  void afterAShutdownAClientFindsItsPlayerAsItLeftIt() throws IOException {
    Client before;
    try (GameServer server = start("realm", 1)) {
      before = server.lobby().logIn("Ada");
      server.lobby().walk(before, 130);
      play(server, 133);
      server.save();
    }

    try (GameServer server = start("realm", 1)) {
      Client after = server.lobby().logIn("Ada");
      server.tick();

      assertThat(after.avatars).isEqualTo(before.avatars);
      assertThat(after.inventory).isNotEmpty().isEqualTo(before.inventory);
    }
  }

  @Test
  void aTickThatThrowsInTheMiddleOfACrossingLeavesTheLastSave() throws IOException {
    try (GameServer server = start("realm", 1)) {
      server.lobby().walk(server.lobby().logIn("Ada"), -50);
      play(server, TICKS_PER_SAVE);
      server.zones.get(0).world.onRemoveAccount((player, account) -> fail("a faulty rule"));

      assertThatThrownBy(server::tick).hasMessage("a faulty rule");
      assertThat(copiesOf("Ada", server)).containsExactly(0, 0);
    }

    try (GameServer restarted = start("realm", 1)) {
      assertThat(copiesOf("Ada", restarted)).containsExactly(1, 0);
    }
  }

  @Test
  void aSaveThatFailsStopsTheServerAtTheNextOne() throws IOException {
    GameServer server = start("missing/realm", 1);
    play(server, TICKS_PER_SAVE);

    assertThatThrownBy(() -> play(server, TICKS_PER_SAVE)).hasMessageContaining("Could not save");
  }

  @Test
  void aDamagedSaveIsRefusedAndKept() throws IOException {
    Path file = Files.writeString(folder.resolve("realm"), "not a save");

    assertThatThrownBy(() -> start("realm", 2)).hasMessageContaining("not a Colonnade save");
    assertThat(file).hasContent("not a save");
  }

  private GameServer start(String file, int workers) throws IOException {
    return new GameServer(folder.resolve(file), Runnable::run, workers);
  }

  private static void play(GameServer server, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      server.tick();
    }
  }

  private static Client recent(List<Client> clients, KeyedRandom random) {
    return clients.get(random.nextInt(Math.max(0, clients.size() - 8), clients.size()));
  }

  private static List<Integer> copiesOf(String account, GameServer server) {
    return server.zones.stream().map(zone -> zone.accounts.countByName(account)).toList();
  }

  private static List<Long> checksums(GameServer server) {
    return server.zones.stream().map(zone -> zone.world.checksum()).toList();
  }

  /** A client that is not logged in must see nothing. */
  private static void assertMirrors(GameServer server, Client client) {
    Map<Entity, Avatar> avatars = new HashMap<>();
    Map<Entity, Item> inventory = new HashMap<>();
    for (Zone zone : server.zones) {
      RealmWorld world = zone.world;
      Entity player = zone.accounts.firstByName(client.account);
      if (world.hasSession(player) && world.getSession(player).client().equals(client)) {
        for (Entity other : zone.online.entities()) {
          avatars.put(
              other, new Avatar(world.getAccount(other).name(), world.getPosition(other).x()));
        }
        world.childrenOf(player).forEach(item -> inventory.put(item, world.getItem(item)));
      }
    }
    assertThat(client.avatars).isEqualTo(avatars);
    assertThat(client.inventory).isEqualTo(inventory);
  }
}
