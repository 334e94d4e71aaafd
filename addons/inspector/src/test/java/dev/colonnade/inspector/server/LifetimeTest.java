package dev.colonnade.inspector.server;

import static dev.colonnade.inspector.server.Visit.id;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.inspector.Inspector;
import dev.colonnade.inspector.internal.Timeouts;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifetimeTest {
  private static final Duration SOON = Duration.ofMillis(200);
  private static final Duration NEVER = Duration.ofHours(1);

  @AutoClose private final Visit visit = new Visit();
  @TempDir Path folder;

  @Test
  void closingEndsItsDaemonThreadsThoughAPageIsStuckAndAPauseIsOn() throws IOException {
    visit.start().status();
    visit.inspector.close();
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    visit.start(Inspector.Builder::allowPause);

    try (Socket stuck = visit.connect("GET / HT")) {
      visit.post("pause", Map.of()).ok();
      List<Thread> started =
          Thread.getAllStackTraces().keySet().stream()
              .filter(thread -> !before.contains(thread))
              .filter(thread -> thread.getName().matches("colonnade-.*|HTTP-Dispatcher"))
              .toList();
      assertThat(started).isNotEmpty().allMatch(Thread::isDaemon);
      visit.inspector.close();

      assertThat(started).noneMatch(Thread::isAlive);
      assertThat(stuck.getInputStream().read()).isEqualTo(-1);
    }
    assertThat(visit.inspector.serve()).isTrue();
    assertThatThrownBy(() -> visit.connect("")).isInstanceOf(ConnectException.class);
  }

  @Test
  void pagesThatHangHoldNoTickAndTheirPauseEndsAtThePresent() throws Exception {
    visit.timeouts = new Timeouts(NEVER, SOON, NEVER);
    Entity ann = visit.spawn("Ann", 0, 100);
    visit.start(builder -> builder.allowRewind(1 << 24)).play(5);
    assertThat(visit.post("seek", Map.of("tick", "2")).ok().get("paused").asBoolean()).isTrue();
    List<Socket> stuck = takeEveryThread();

    for (int frame = 0; frame < 6000 && !visit.inspector.serve(); frame++) {
      Thread.sleep(10);
    }

    assertThat(visit.inspector.isPaused()).isFalse();
    assertThat(visit.world.getHealth(ann).points()).isEqualTo(95);
    for (Socket socket : stuck) {
      socket.close();
    }
  }

  @Test
  void pagesThatHangAreDroppedAndTheNextIsAnswered() throws IOException {
    visit.timeouts = new Timeouts(NEVER, NEVER, SOON);
    visit.spawn("Ann", 0, 100);
    visit.start();

    for (Socket socket : takeEveryThread()) {
      try (socket) {
        assertThat(socket.getInputStream().read()).isEqualTo(-1);
      }
    }

    assertThat(countEntities(20)).isOne();
  }

  @Test
  void anEditThatWasNotServedInTimeSaysSoAndIsNeverMade() {
    visit.timeouts = new Timeouts(SOON, NEVER, NEVER);
    Entity ann = visit.spawn("Ann", 0, 5);
    visit.start(Inspector.Builder::allowEdits).idleFrame = () -> {};

    assertThat(visit.status().get("sinceServed").isNull()).isTrue();
    Visit.Answer answer = visit.post("destroy", Map.of("entity", id(ann)));
    visit.inspector.serve();

    assertThat(answer.status()).isEqualTo(503);
    assertThat(answer.error()).contains("serve()");
    assertThat(visit.world.isAlive(ann)).isTrue();
  }

  @Test
  void aRememberedAddressServesTheNextRun() throws IOException {
    Path file = folder.resolve("new/address");
    URI address = visit.start(builder -> builder.rememberAddress(file)).inspector.address();
    String run = visit.status().get("run").asText();
    visit.inspector.close();
    visit.start(builder -> builder.rememberAddress(file));

    assertThat(visit.inspector.address()).isEqualTo(address);
    assertThat(visit.status().get("run").asText()).isNotEqualTo(run);
    if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      assertThat(Files.getPosixFilePermissions(file)).allMatch(p -> p.name().startsWith("OWNER"));
    }
  }

  @Test
  void aRememberedPortThatIsTakenIsReplacedWithItsToken() {
    Path file = folder.resolve("address");
    URI first = visit.start(builder -> builder.rememberAddress(file)).inspector.address();

    try (Visit second = new Visit().start(builder -> builder.rememberAddress(file))) {
      assertThat(second.inspector.address().getPath()).isNotEqualTo(first.getPath());
      assertThat(file).hasContent(second.inspector.address().toString());
    }
  }

  @Test
  void aFileThatHoldsSomethingElseIsLeftAlone() throws IOException {
    Path file = Files.writeString(folder.resolve("notes"), "my notes");

    assertThatThrownBy(() -> visit.start(builder -> builder.rememberAddress(file)))
        .hasMessageContainingAll(file.toString(), "Delete it");
    assertThat(file).hasContent("my notes");
  }

  @Test
  void aTakenPortAndBadSettingsNameTheRemedy() {
    int port = visit.start().inspector.address().getPort();
    Inspector.Builder builder = Inspector.builder(visit.world).watch("life", visit.schedule);

    assertThatThrownBy(builder.port(port)::start).hasMessageContainingAll("" + port, "another");
    assertThatThrownBy(builder.checkpointEvery(2)::start).hasMessageContaining("allowRewind");
    assertThatThrownBy(() -> builder.port(70_000)).hasMessageContaining("65535");
    assertThatThrownBy(() -> builder.allowRewind(0)).hasMessageContaining("256L << 20");
    assertThatThrownBy(() -> builder.checkpointEvery(0)).hasMessageContaining("1 or more");
    assertThatThrownBy(() -> builder.watch("life", visit.schedule))
        .hasMessageContaining("own name");
  }

  private List<Socket> takeEveryThread() throws IOException {
    List<Socket> stuck = new ArrayList<>();
    for (int i = 0; i < 16; i++) {
      stuck.add(visit.connect("GET / HT"));
    }
    return stuck;
  }

  /** On a busy machine, a short time-out can drop a sound request too. */
  private int countEntities(int retries) {
    try {
      return visit.read("entities").get("total").asInt();
    } catch (CompletionException dropped) {
      if (retries == 0) {
        throw dropped;
      }
      return countEntities(retries - 1);
    }
  }
}
