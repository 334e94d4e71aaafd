package dev.colonnade.benchmarks.inspector;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Stands in for a browser: it repeats each read of a screen when the last answer says to. */
final class OpenPage {
  private static final long STATUS_MILLIS = 250;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Future<?>> loops = new ArrayList<>();
  private final Client client;

  OpenPage(URI address, List<String> reads) {
    client = new Client(address);
    for (String read : reads) {
      loops.add(threads.submit(() -> repeat(read)));
    }
  }

  /** Throws if a read has failed, since the page then cost less than it should. */
  void close() throws InterruptedException, ExecutionException {
    try {
      for (Future<?> loop : loops) {
        if (loop.isDone()) {
          loop.get();
        }
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private Void repeat(String read) throws IOException, InterruptedException {
    String onlyNew = "";
    while (true) {
      JsonNode answer = client.json(read + onlyNew);
      JsonNode next = answer.at("/data/next");
      if (next.isNumber()) {
        onlyNew = (read.contains("?") ? "&" : "?") + "after=" + next.asLong();
      }
      Thread.sleep(answer.path("refreshIn").asLong(STATUS_MILLIS));
    }
  }
}
