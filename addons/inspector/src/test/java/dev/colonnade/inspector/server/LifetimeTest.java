package dev.colonnade.inspector.server;

import static dev.colonnade.inspector.server.Visit.id;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Entity;
import dev.colonnade.inspector.Inspector;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifetimeTest {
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
  void pagesThatHangHoldNoTickAndAreDroppedAndTheirPauseEndsAtThePresent() throws Exception {
    Entity ann = visit.spawn("Ann", 0, 100);
    visit.start(builder -> builder.allowRewind(1 << 24)).play(5);
    visit.post("seek", Map.of("tick", "2")).ok();
    List<Socket> stuck = new ArrayList<>();
    for (int i = 0; i < 16; i++) {
      stuck.add(visit.connect("GET / HT"));
    }

    for (int frame = 0; frame < 6000 && !visit.inspector.serve(); frame++) {
      Thread.sleep(10);
    }

    assertThat(visit.inspector.isPaused()).isFalse();
    assertThat(visit.world.getHealth(ann).points()).isEqualTo(95);
    for (Socket socket : stuck) {
      try (socket) {
        assertThat(socket.getInputStream().read()).isEqualTo(-1);
      }
    }
    assertThat(visit.read("entities").get("total").asInt()).isOne();
  }

  @Test
  void anEditThatWasNotServedInTimeSaysSoAndIsNeverMade() {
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
}
