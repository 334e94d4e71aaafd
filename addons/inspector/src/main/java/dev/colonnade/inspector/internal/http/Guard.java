package dev.colonnade.inspector.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.security.MessageDigest;
import java.util.Objects;
import java.util.Set;

/** Lets in only the page itself, and only so often. */
final class Guard {
  /** Starts the path of a call, as opposed to a file. */
  static final String API = "/api/";

  private static final int MOST_URL_CHARACTERS = 8 * 1024;
  private static final int REQUESTS_PER_SECOND = 100;
  private static final int BURST = 300;

  /** A reload fetches dozens of files, which cost the world nothing. */
  private static final double COST_OF_FILE = 0.1;

  private final Address address;
  private final Set<String> hosts;
  private double credit = BURST;
  private long creditedAt = System.nanoTime();

  Guard(Address address) {
    this.address = address;
    hosts = Set.of(Address.HOST + ":" + address.port(), "localhost:" + address.port());
  }

  /** {@return the request's path after the token: empty, or from a slash on} */
  String admit(HttpExchange exchange) {
    if (exchange.getRequestURI().toString().length() > MOST_URL_CHARACTERS) {
      throw new Refusal(414, "The request's address is over 8 KB. Use a shorter filter.");
    }
    requireOwnPage(exchange.getRequestMethod(), exchange.getRequestHeaders());
    String path = afterToken(Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), ""));
    // Last, so that those without the token cannot use up the page's requests.
    spendCredit(path.startsWith(API) ? 1 : COST_OF_FILE);
    return path;
  }

  private void requireOwnPage(String method, Headers headers) {
    // Another site's name can be made to resolve to this machine, but it still shows here.
    String host = headers.getFirst("Host");
    if (host == null || !hosts.contains(host)) {
      throw new Refusal(
          403,
          "The inspector answers only as "
              + Address.HOST
              + " or localhost, on its own port. Give a tunnel the same port at both ends.");
    }
    boolean command = method.equals("POST");
    String origin = headers.getFirst("Origin");
    if (origin == null ? command : !origin.equals("http://" + host)) {
      throw new Refusal(403, "The inspector answers only its own page. Use it from there.");
    }
    if (!command && !method.equals("GET")) {
      throw new Refusal(405, "The inspector does not take this method. Use GET or POST.");
    }
    String type = String.valueOf(headers.getFirst("Content-Type"));
    if (command && !type.startsWith("application/json")) {
      throw new Refusal(415, "The command is not marked as JSON. Send application/json.");
    }
  }

  private String afterToken(String path) {
    int end = path.indexOf('/', 1);
    String first = end < 0 ? path : path.substring(0, end);
    if (!MessageDigest.isEqual(("/" + address.token()).getBytes(UTF_8), first.getBytes(UTF_8))) {
      throw new Refusal(
          403, "This address lacks this run's token. Open the one that the program printed.");
    }
    return path.substring(first.length());
  }

  private synchronized void spendCredit(double cost) {
    long now = System.nanoTime();
    credit = Math.min(BURST, credit + (now - creditedAt) * 1e-9 * REQUESTS_PER_SECOND);
    creditedAt = now;
    if (credit < cost) {
      throw new Refusal(
          429, "There are over " + REQUESTS_PER_SECOND + " requests a second. Close some pages.");
    }
    credit -= cost;
  }
}
