package dev.colonnade.examples;

import dev.colonnade.examples.server.Client;
import dev.colonnade.examples.server.GameServer;
import dev.colonnade.examples.server.Lobby;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Serves three players for three seconds. Each run carries on from the last one's save. */
public final class Server {
  private Server() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path file = Files.createDirectories(Path.of("target")).resolve("server.save").toAbsolutePath();
    ExecutorService disk = Executors.newSingleThreadExecutor();
    try (GameServer server = new GameServer(file, disk, 2)) {
      CompletableFuture<List<Client>> clients =
          CompletableFuture.supplyAsync(() -> connect(server.lobby()));
      long end = System.nanoTime() + 3_000_000_000L;
      server.runWhile(() -> end - System.nanoTime() > 0);
      server.save();
      clients.join().forEach(System.out::println);
    } finally {
      disk.shutdown();
    }
    System.out.println("Saved " + file + ". Run this again to carry on from there.");
  }

  /** Stands in for a network thread. */
  private static List<Client> connect(Lobby lobby) {
    Client ada = lobby.logIn("Ada");
    Client bo = lobby.logIn("Bo");
    Client cy = lobby.logIn("Cy");
    lobby.walk(ada, 45);
    lobby.walk(bo, -30);
    lobby.walk(cy, 15);
    return List.of(ada, bo, cy);
  }
}
