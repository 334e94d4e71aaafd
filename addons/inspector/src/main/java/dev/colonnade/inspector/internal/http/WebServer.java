package dev.colonnade.inspector.internal.http;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Serves the page and its API on the loopback interface. */
public final class WebServer {
  /** Answers the calls that the guard has let in. */
  public interface Api {
    Reply answer(String name, Request request) throws InterruptedException;
  }

  private final HttpServer server;
  private final Address address;
  private final Guard guard;
  private final Api api;
  private final Map<String, String> headers;
  private final RequestThreads threads;

  private WebServer(int port, String token, Api api, Duration stall) throws IOException {
    this.api = api;
    threads = new RequestThreads(stall);
    headers =
        Map.of(
            "Content-Security-Policy", PageFiles.policy(),
            "Cross-Origin-Opener-Policy", "same-origin",
            "Cross-Origin-Resource-Policy", "same-origin",
            // Stricter ones make browsers send "null" as the origin of the page's own commands.
            "Referrer-Policy", "same-origin",
            "X-Content-Type-Options", "nosniff",
            "Cache-Control", "no-store",
            // On a reused connection, the JDK's server would wait 40 ms for each delayed ACK.
            "Connection", "close");
    InetAddress loopback = InetAddress.getAllByName(Address.HOST)[0];
    server = HttpServer.create(new InetSocketAddress(loopback, port), 0);
    address = new Address(server.getAddress().getPort(), token);
    guard = new Guard(address);
    server.createContext("/", this::handle);
    threads.start(server);
  }

  /** Starts on a port, or any if that is 0. A file keeps the address for the next start. */
  public static WebServer start(int port, @Nullable Path addressFile, Api api, Duration stall) {
    try {
      return addressFile == null
          ? new WebServer(port, Address.newToken(), api, stall)
          : startRemembered(port, addressFile, api, stall);
    } catch (BindException taken) {
      throw new UncheckedIOException(
          String.format(
              "The inspector cannot listen on port %d: %s. Choose another, or none for any free"
                  + " one.",
              port, taken.getMessage()),
          taken);
    } catch (IOException failure) {
      throw new UncheckedIOException("The inspector cannot start: " + failure, failure);
    }
  }

  public URI address() {
    return address.uri();
  }

  public void close() {
    server.stop(0);
    threads.close();
  }

  private static WebServer startRemembered(int port, Path file, Api api, Duration stall)
      throws IOException {
    Address last = Address.read(file);
    if (last != null && (port == 0 || port == last.port())) {
      try {
        return new WebServer(last.port(), last.token(), api, stall);
      } catch (BindException taken) {
        // Whatever has that port may have been sent the token, so both are replaced.
      }
    }
    WebServer started = new WebServer(port, Address.newToken(), api, stall);
    try {
      started.address.write(file);
    } catch (IOException failure) {
      started.close();
      throw failure;
    }
    return started;
  }

  private void handle(HttpExchange exchange) throws IOException {
    headers.forEach(exchange.getResponseHeaders()::set);
    try {
      try {
        Response.send(exchange, route(exchange), threads::noteProgress);
      } catch (Refusal refusal) {
        String accepted = String.valueOf(exchange.getRequestHeaders().getFirst("Accept"));
        // This throws if a body has begun.
        Response.send(
            exchange, refusal.reply(accepted.contains("text/html")), threads::noteProgress);
      }
    } catch (InterruptedException stalledOrClosed) {
      throw new IOException(stalledOrClosed);
    }
  }

  private Reply route(HttpExchange exchange) throws IOException, InterruptedException {
    String path = guard.admit(exchange);
    if (path.isEmpty()) {
      return new Reply(308, Map.of("Location", address.uri().getPath()), out -> {});
    }
    return path.startsWith(Guard.API)
        ? api.answer(path.substring(Guard.API.length()), new Request(exchange))
        : PageFiles.get(path.substring(1));
  }
}
