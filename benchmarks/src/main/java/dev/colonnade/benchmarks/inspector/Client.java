package dev.colonnade.benchmarks.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Reads from an inspector as its page does. A refusal is never taken for a quick answer. */
final class Client {
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final ObjectMapper mapper = new ObjectMapper();
  private final URI address;

  Client(URI address) {
    this.address = address;
  }

  byte[] bytes(String read) throws IOException, InterruptedException {
    HttpRequest request = HttpRequest.newBuilder(address.resolve("api/" + read)).build();
    HttpResponse<byte[]> answer = http.send(request, HttpResponse.BodyHandlers.ofByteArray());
    if (answer.statusCode() != 200) {
      throw new IOException(read + " was refused: " + new String(answer.body(), UTF_8));
    }
    return answer.body();
  }

  JsonNode json(String read) throws IOException, InterruptedException {
    return mapper.readTree(bytes(read));
  }
}
