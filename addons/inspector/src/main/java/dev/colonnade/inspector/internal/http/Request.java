package dev.colonnade.inspector.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The parameters of a call, from its query or from the members of its JSON body. */
public final class Request {
  private static final int MOST_BODY_BYTES = 64 * 1024;
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private final String method;
  private final Map<String, List<String>> parameters = new HashMap<>();
  private final Map<String, @Nullable String> fields = new LinkedHashMap<>();

  Request(HttpExchange exchange) throws IOException {
    method = exchange.getRequestMethod();
    if (method.equals("POST")) {
      readBody(exchange.getRequestBody());
    } else {
      readQuery(Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), ""));
    }
  }

  public String method() {
    return method;
  }

  /** {@return the other parameters, as text} */
  public String parametersBut(String name) {
    Map<String, List<String>> others = new TreeMap<>(parameters);
    others.remove(name);
    return others.toString();
  }

  public List<String> all(String name) {
    return parameters.getOrDefault(name, List.of());
  }

  public @Nullable String find(String name) {
    List<String> values = all(name);
    return values.isEmpty() ? null : values.get(0);
  }

  public String text(String name) {
    String value = find(name);
    if (value == null) {
      throw Refusal.badInput("The request lacks \"" + name + "\". Reload the page.");
    }
    return value;
  }

  public boolean flag(String name) {
    return "true".equals(find(name));
  }

  /** {@return a whole number that is not negative} */
  public long number(String name, long otherwise) {
    String value = find(name);
    if (value == null) {
      return otherwise;
    }
    try {
      long number = Long.parseLong(value);
      if (number >= 0) {
        return number;
      }
    } catch (NumberFormatException notWhole) {
      // It is refused below.
    }
    throw Refusal.badInput("The " + name + " is not valid. Give a whole number from 0.");
  }

  /** {@return where a page of a list starts: at its "offset", or else at the last page} */
  public int offset(int total, int pageSize) {
    return offset(number("offset", 0), total, pageSize);
  }

  public static int offset(long wanted, int total, int pageSize) {
    return wanted < total ? (int) wanted : Math.max(0, total - 1) / pageSize * pageSize;
  }

  /** {@return the body's member "fields", in the order given} */
  public Map<String, @Nullable String> fields() {
    return fields;
  }

  private void readQuery(String query) {
    for (String pair : query.split("&", -1)) {
      int equals = pair.indexOf('=');
      if (equals > 0) {
        add(pair.substring(0, equals), URLDecoder.decode(pair.substring(equals + 1), UTF_8));
      }
    }
  }

  private void readBody(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(MOST_BODY_BYTES + 1);
    if (bytes.length > MOST_BODY_BYTES) {
      throw new Refusal(413, "The request is over 64 KB. Send a shorter value.");
    }
    JsonNode body;
    try {
      body = JSON.readTree(bytes);
    } catch (IOException malformed) {
      throw Refusal.badInput("The request is not JSON. Reload the page.");
    }
    for (Map.Entry<String, JsonNode> member : body.properties()) {
      if (!member.getValue().isNull()) {
        add(member.getKey(), member.getValue().asText());
      }
    }
    for (Map.Entry<String, JsonNode> field : body.path("fields").properties()) {
      if (!field.getValue().isTextual() && !field.getValue().isNull()) {
        throw Refusal.badInput("The value is not text. Send it in quotes, which keep every digit.")
            .beside(field.getKey());
      }
      fields.put(field.getKey(), field.getValue().textValue());
    }
  }

  private void add(String name, String value) {
    parameters.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
  }
}
