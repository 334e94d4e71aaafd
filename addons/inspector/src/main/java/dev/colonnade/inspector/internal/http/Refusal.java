package dev.colonnade.inspector.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An answer other than 200, whose message the page shows to its user. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int status;
  private final @Nullable String field;

  public Refusal(int status, String message) {
    this(status, message, null);
  }

  private Refusal(int status, String message, @Nullable String field) {
    super(message, null, false, false);
    this.status = status;
    this.field = field;
  }

  public static Refusal badInput(String message) {
    return new Refusal(400, message);
  }

  public static Refusal notNow(String message) {
    return new Refusal(409, message);
  }

  /** {@return the page's word of an exception} Its stack trace goes to the program's log. */
  public static Refusal logged(String message, Throwable failure) {
    log(message, failure);
    return new Refusal(500, message + " " + failure);
  }

  public static void log(String message, Throwable failure) {
    System.getLogger("dev.colonnade.inspector").log(System.Logger.Level.WARNING, message, failure);
  }

  /** {@return the same, to be shown beside a field or a condition} */
  public Refusal beside(String field) {
    return new Refusal(status, String.valueOf(getMessage()), field);
  }

  /** {@return JSON for the page's script, or plain text for a person who opened an address} */
  Reply reply(boolean forPerson) {
    String error = String.valueOf(getMessage());
    if (forPerson) {
      Map<String, String> headers = Map.of("Content-Type", "text/plain; charset=utf-8");
      return new Reply(status, headers, out -> out.write(error.getBytes(UTF_8)));
    }
    return Reply.json(
        status, field == null ? Map.of("error", error) : Map.of("error", error, "field", field));
  }
}
