package dev.colonnade.bullethell.play;

import static dev.colonnade.bullethell.rules.Simulation.STEP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.bullethell.data.Ammo;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.Body;
import dev.colonnade.bullethell.data.Bullet;
import dev.colonnade.bullethell.data.Controls;
import dev.colonnade.bullethell.data.EnemyFire;
import dev.colonnade.bullethell.data.Lifetime;
import dev.colonnade.bullethell.data.Look;
import dev.colonnade.bullethell.data.PlayerFire;
import dev.colonnade.bullethell.data.PlayerQuery;
import dev.colonnade.bullethell.data.Shot;
import dev.colonnade.bullethell.data.Velocity;
import dev.colonnade.bullethell.data.WarshipQuery;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectedGameTest {
  private final HttpClient client = HttpClient.newHttpClient();
  private Game game;
  private ArenaWorld world;
  private Entity ship;
  private URI address;

  @BeforeEach
  void start(@TempDir Path folder) {
    game = new Game(folder.resolve("quick.save"));
    game.inspect(builder -> builder.announce(uri -> address = uri));
    world = game.world();
    ship = new PlayerQuery(world).entities().get(0);
    play(45);
  }

  @AfterEach
  void close() {
    game.close();
  }

  @Test
  void aPauseHoldsThePictureStillAndAStepIsOneTickHoweverLongTheFrame() {
    game.play(STEP / 2, Controls.IDLE);
    post("pause", "{}", 0);
    play(5);
    game.rewind(STEP);
    assertThat(tick()).isEqualTo(45);
    assertThat(game.sinceTick()).isZero();

    post("step", "{}", 5 * STEP);
    assertThat(tick()).isEqualTo(46);

    post("resume", "{}", 0);
    play(4);
    assertThat(tick()).isEqualTo(50);
  }

  @Test
  void afterThePageRewindsTheGamesRewindStaysOnTheNewTimeline() {
    post("seek", "{'tick': '15'}", 0);
    post("resume", "{}", 0);
    long branch = world.checksum();
    play(4);

    game.rewind(6 * STEP);

    assertThat(tick()).isEqualTo(15);
    assertThat(world.checksum()).isEqualTo(branch);
  }

  @Test
  void theGamesRewindKeepsAnEditThatLiesBeforeIt() {
    post("set", "{'type': 'Progress', 'fields': {'Progress.score': '777'}}", 0);
    play(4);

    game.rewind(STEP);

    assertThat(tick()).isEqualTo(47);
    assertThat(world.getProgress().score()).isEqualTo(777);
  }

  @Test
  void aShipThatThePageDestroyedEndsTheGameButThePageCanStepAndBringItBack() {
    post("destroy", "{'entity': '" + id(ship) + "'}", 0);
    play(100);
    long over = tick();
    assertThat(over).isLessThan(145);

    post("step", "{}", 0);
    assertThat(tick()).isEqualTo(over + 1);

    post("seek", "{'tick': '30'}", 0);
    post("resume", "{}", 0);
    play(10);
    assertThat(world.isAlive(ship)).isTrue();
    assertThat(tick()).isEqualTo(40);
  }

  @Test
  void hitsStillLandAfterThePageRemovesAShieldOrATurretsPosition() {
    Entity carrier = new WarshipQuery(world).entities().get(0);
    remove(ship, "Shield");
    remove(world.childrenOf(carrier).get(0), "Position");
    Body shot = Body.resting(world.getPosition(carrier), Look.SHOT, 1);
    world.spawn(new PlayerFire(shot, Lifetime.of(9), new Shot(1_000_000_000)));
    world.spawn(
        new EnemyFire(
            world.getPosition(ship), Velocity.STILL, Lifetime.of(9), new Bullet(Ammo.RED)));

    play(1);

    assertThat(world.getHull(ship).health()).isLessThan(1);
    assertThat(world.isAlive(carrier)).isFalse();
  }

  @Test
  void shipsThatAreMadeTheirOwnBulletsDieAndTheGameGoesOn() {
    Entity carrier = new WarshipQuery(world).entities().get(0);
    world.addShot(carrier, 1);
    world.removeShield(ship);
    world.add(ship, Lifetime.of(9));
    world.add(ship, new Bullet(Ammo.RED));

    play(2);

    assertThat(world.isAlive(carrier)).isFalse();
    assertThat(world.isAlive(ship)).isFalse();
    assertThat(tick()).isEqualTo(47);
  }

  private void remove(Entity entity, String type) {
    post("remove", "{'entity': '" + id(entity) + "', 'type': '" + type + "'}", 0);
  }

  /** Sends a command as the page does, and plays frames of some length until it is answered. */
  private void post(String command, String body, float frameSeconds) {
    HttpRequest request =
        HttpRequest.newBuilder(address.resolve("api/" + command))
            .header("Origin", "http://" + address.getAuthority())
            .header("Content-Type", "application/json")
            .POST(BodyPublishers.ofString(body.replace('\'', '"')))
            .build();
    var answer = client.sendAsync(request, BodyHandlers.ofString());
    while (!answer.isDone()) {
      game.play(frameSeconds, Controls.IDLE);
      LockSupport.parkNanos(1_000_000);
    }
    assertThat(answer.join().statusCode()).as(answer.join().body()).isEqualTo(200);
  }

  private void play(int frames) {
    for (int frame = 0; frame < frames; frame++) {
      game.play(STEP, Controls.IDLE);
    }
  }

  private long tick() {
    return world.time().tickCount();
  }

  private static String id(Entity entity) {
    return entity.index() + "v" + entity.version();
  }
}
