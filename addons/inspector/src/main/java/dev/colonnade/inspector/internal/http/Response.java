package dev.colonnade.inspector.internal.http;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;

/** The body of a reply. The headers go with its first byte, so it can be refused until then. */
final class Response extends OutputStream {
  private final HttpExchange exchange;
  private final Reply reply;
  private final Runnable onProgress;
  private boolean begun;

  private Response(HttpExchange exchange, Reply reply, Runnable onProgress) {
    this.exchange = exchange;
    this.reply = reply;
    this.onProgress = onProgress;
  }

  /** If this throws, the server drops the connection, so that no cut body looks whole. */
  static void send(HttpExchange exchange, Reply reply, Runnable onProgress)
      throws IOException, InterruptedException {
    Response response = new Response(exchange, reply, onProgress);
    if (!exchange.getRequestMethod().equals("HEAD")) {
      reply.body().writeTo(response);
    }
    response.begin(-1);
    exchange.close();
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    begin(0);
    exchange.getResponseBody().write(bytes, from, length);
    onProgress.run();
  }

  /** Sends the headers once. The length is 0 for a body in chunks, and -1 for none. */
  private void begin(int length) throws IOException {
    if (!begun) {
      begun = true;
      reply.headers().forEach(exchange.getResponseHeaders()::set);
      exchange.sendResponseHeaders(reply.status(), length);
    }
  }
}
