package dev.colonnade.inspector.internal.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;

/**
 * An answer, whose body is written on the request's thread.
 *
 * @param body may throw a {@link Refusal} before its first byte
 */
public record Reply(int status, Map<String, String> headers, Body body) {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** Writes the bytes of an answer. */
  public interface Body {
    void writeTo(OutputStream out) throws IOException, InterruptedException;
  }

  public static Reply json(Object value) {
    return json(200, value);
  }

  /** {@return a file for the browser to keep} Its name is reduced to plain characters. */
  public static Reply download(String name, Body body) {
    String disposition = "attachment; filename=\"" + name.replaceAll("[^\\w.-]", "_") + '"';
    return new Reply(
        200,
        Map.of("Content-Type", "application/octet-stream", "Content-Disposition", disposition),
        body);
  }

  static Reply json(int status, Object value) {
    return new Reply(
        status,
        Map.of("Content-Type", "application/json"),
        out -> out.write(JSON.writeValueAsBytes(value)));
  }
}
