package dev.colonnade.inspector.server;

import static dev.colonnade.inspector.server.Visit.id;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.inspector.Inspector;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardsTest {
  @AutoClose private final Visit visit = new Visit();

  @Test
  void thePageComesWithAPolicyThatAllowsNothingFromElsewhere() {
    var page = visit.start().send(visit.request("")).response();

    assertThat(new String(page.body(), UTF_8)).contains("importmap");
    assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
        .contains("default-src 'none'", "frame-ancestors 'none'", "'sha256-")
        .doesNotContain("unsafe", "*", "http");
    assertThat(visit.send(visit.request("lib/preact/preact.module.js")).status()).isEqualTo(200);
  }

  @Test
  void eachStartHasALoopbackAddressWithItsOwnToken() {
    try (Visit other = new Visit().start()) {
      URI address = visit.start().inspector.address();

      assertThat(address.toString()).matches("http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32}/");
      assertThat(address.getPath()).isNotEqualTo(other.inspector.address().getPath());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/", "/api/status", "/00000000000000000000000000000000/api/status"})
  void withoutTheTokenNothingIsServed(String path) {
    URI address = visit.start().inspector.address().resolve(path);
    Visit.Answer answer = visit.send(HttpRequest.newBuilder(address));

    assertThat(answer.status()).isEqualTo(403);
    assertThat(answer.error()).contains("token", "printed");
    Visit.Answer opened = visit.send(HttpRequest.newBuilder(address).header("Accept", "text/html"));
    assertThat(new String(opened.response().body(), UTF_8)).isEqualTo(answer.error());
  }

  @Test
  void anAddressWithoutItsLastSlashLeadsToThePage() {
    String address = visit.start().inspector.address().toString();
    URI cut = URI.create(address.substring(0, address.length() - 1));

    assertThat(visit.send(HttpRequest.newBuilder(cut)).response().headers().firstValue("Location"))
        .contains(cut.getPath() + "/");
  }

  @ParameterizedTest
  @CsvSource({"localhost:%d, 200", "rebound.invalid:%d, 403", "127.0.0.1:1%d, 403"})
  void onlyItsOwnHostNamesAreAnswered(String host, int status) throws IOException {
    URI address = visit.start().inspector.address();
    String request =
        "GET " + address.getPath() + " HTTP/1.1\r\nHost: " + host.formatted(address.getPort());

    try (Socket socket = visit.connect(request + "\r\n\r\n")) {
      assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8)).endsWith(" " + status);
    }
  }

  @Test
  void anotherSitesPageCanNeitherReadNorCommand() {
    visit.start(Inspector.Builder::allowPause);
    var noOrigin =
        visit
            .request("api/pause")
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString("{}"));

    assertThat(
            Stream.of(
                    visit.request("api/status").header("Origin", "http://other.invalid"),
                    visit.command("pause", "{}").setHeader("Origin", "http://other.invalid"),
                    visit.command("pause", "{}").setHeader("Origin", "null"),
                    noOrigin,
                    visit.command("pause", "{}").setHeader("Content-Type", "text/plain"),
                    visit.request("api/pause"),
                    visit.request("api/pause").method("HEAD", HttpRequest.BodyPublishers.noBody()))
                .map(request -> visit.send(request).status()))
        .containsExactly(403, 403, 403, 403, 415, 404, 405);
    assertThat(visit.inspector.isPaused()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"../page/index.html", "lib/../../Inspector.class", "%2e%2e/x.js", "lib/", "no.js"})
  void onlyThePagesOwnFilesAreServed(String path) {
    assertThat(visit.start().send(visit.request(path)).status()).isEqualTo(404);
  }

  @ParameterizedTest
  @CsvSource({
    "set, allowEdits",
    "add, allowEdits",
    "remove, allowEdits",
    "enable, allowEdits",
    "destroy, allowEdits",
    "pause, allowPause",
    "resume, allowPause",
    "step, allowPause",
    "seek, allowRewind"
  })
  void byDefaultEachCommandIsRefusedWithTheCallThatAllowsIt(String command, String remedy) {
    Entity ann = visit.spawn("Ann", 0, 5);
    long checksum = visit.world.checksum();
    Visit.Answer answer = visit.start().post(command, Map.of("entity", id(ann), "type", "Health"));

    assertThat(answer.status()).isEqualTo(403);
    assertThat(answer.error()).contains(remedy);
    assertThat(visit.world.checksum()).isEqualTo(checksum);
    assertThat(visit.inspector.serve()).isTrue();
  }

  @Test
  void oversizedAndMalformedRequestsAreRefused() {
    visit.start(Inspector.Builder::allowPause);

    assertThat(visit.get("entities", "where=" + "x".repeat(9000)).status()).isEqualTo(414);
    assertThat(visit.send(visit.command("pause", " ".repeat(66_000))).status()).isEqualTo(413);
    assertThat(visit.send(visit.command("pause", "[".repeat(5000))).status()).isEqualTo(400);
    assertThat(visit.get("entities", "offset=-1").error()).contains("offset", "whole number");
    assertThat(visit.inspector.isPaused()).isFalse();
  }

  @Test
  void aFloodIsRefusedAndThePageIsServedAgainAfterIt() throws IOException, InterruptedException {
    URI address = visit.start().inspector.address();
    String request =
        "GET " + address.getPath() + "api/status HTTP/1.1\r\nHost: " + address.getAuthority();
    String answer = "";
    for (int i = 0; i < 20_000 && !answer.endsWith("429"); i++) {
      try (Socket socket = visit.connect(request + "\r\n\r\n")) {
        answer = new String(socket.getInputStream().readNBytes(12), UTF_8);
      }
    }

    assertThat(answer).endsWith("429");
    Thread.sleep(50);
    assertThat(visit.get("status").status()).isEqualTo(200);
  }
}
