package dev.colonnade.inspector.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.inspector.Inspector;
import dev.colonnade.inspector.Starter;
import dev.colonnade.inspector.internal.Timeouts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A program and a page. The test's thread is the world's, and makes frames while the page waits.
 */
final class Visit implements AutoCloseable {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final ObjectMapper JSON = new ObjectMapper();

  final TownWorld world = TownWorld.create();
  final Schedule schedule = Schedule.of(world, LifeSystems.walk(), LifeSystems.ail());
  Timeouts timeouts = Timeouts.USUAL;
  Inspector inspector;

  /** What the program does while the page waits. It ticks only for a step, so that tests decide. */
  Runnable idleFrame =
      () -> {
        if (inspector.serve() && inspector.isPaused()) {
          schedule.tick(1);
        }
      };

  record Answer(int status, HttpResponse<byte[]> response) {
    JsonNode json() {
      try {
        return JSON.readTree(response.body());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    JsonNode ok() {
      assertThat(status).as(() -> new String(response.body(), UTF_8)).isEqualTo(200);
      return json();
    }

    String error() {
      return json().path("error").asText();
    }

    String field() {
      return json().path("field").asText();
    }
  }

  Visit start() {
    return start(builder -> builder);
  }

  Visit start(UnaryOperator<Inspector.Builder> settings) {
    Inspector.Builder builder =
        settings.apply(Inspector.builder(world).watch("life", schedule).announce(uri -> {}));
    inspector = Starter.start(builder, timeouts);
    return this;
  }

  Entity spawn(String name, float x, int health) {
    Entity entity = world.spawn();
    world.addName(entity, name);
    world.addPosition(entity, x, -x);
    world.addHealth(entity, health);
    return entity;
  }

  /** Makes frames as a program does, and serves once more so that the last is seen. */
  void play(int frames) {
    for (int i = 0; i < frames; i++) {
      if (inspector.serve()) {
        schedule.tick(1);
      }
    }
    inspector.serve();
  }

  /** The parameters are written as "name=value". */
  Answer get(String call, String... parameters) {
    String query =
        Stream.of(parameters)
            .map(pair -> pair.split("=", 2))
            .map(pair -> pair[0] + "=" + URLEncoder.encode(pair[1], UTF_8))
            .collect(Collectors.joining("&"));
    return send(request("api/" + call + "?" + query));
  }

  JsonNode read(String call, String... parameters) {
    return get(call, parameters).ok().get("data");
  }

  JsonNode status() {
    return get("status").ok();
  }

  Answer post(String call, Map<String, ?> body) {
    return send(command(call, JSON.valueToTree(body).toString()));
  }

  Answer set(Entity entity, String field, String value) {
    String type = field.substring(0, field.indexOf('.'));
    return post("set", Map.of("entity", id(entity), "type", type, "fields", Map.of(field, value)));
  }

  HttpRequest.Builder command(String call, String body) {
    return request("api/" + call)
        .header("Origin", "http://" + inspector.address().getAuthority())
        .header("Content-Type", "application/json")
        .POST(HttpRequest.BodyPublishers.ofString(body));
  }

  HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(inspector.address() + path))
        .timeout(Duration.ofSeconds(60));
  }

  Answer send(HttpRequest.Builder request) {
    var pending = CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray());
    while (!pending.isDone()) {
      idleFrame.run();
      LockSupport.parkNanos(200_000);
    }
    return new Answer(pending.join().statusCode(), pending.join());
  }

  /** Opens a connection to the inspector, and sends text that a browser would not. */
  Socket connect(String text) throws IOException {
    Socket socket =
        new Socket(
            InetAddress.getAllByName(inspector.address().getHost())[0],
            inspector.address().getPort());
    socket.setSoTimeout(60_000);
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }

  static String id(Entity entity) {
    return entity.index() + "v" + entity.version();
  }

  static List<String> texts(JsonNode array) {
    List<String> texts = new ArrayList<>();
    array.forEach(element -> texts.add(element.textValue()));
    return texts;
  }

  /** {@return one member of each object of an array} */
  static List<String> each(JsonNode array, String member) {
    List<String> texts = new ArrayList<>();
    array.forEach(element -> texts.add(element.get(member).asText()));
    return texts;
  }

  @Override
  public void close() {
    if (inspector != null) {
      inspector.close();
    }
    schedule.close();
  }
}
