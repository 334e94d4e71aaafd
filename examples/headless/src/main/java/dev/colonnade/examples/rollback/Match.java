package dev.colonnade.examples.rollback;

import dev.colonnade.KeyedRandom;
import dev.colonnade.examples.rollback.Duel.Move;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** Two peers, the links between them, and a check that they agree on every confirmed tick. */
public final class Match implements AutoCloseable {
  private static final List<Move> MOVES = List.of(Move.values());

  /** A peer with its player, and what it has sent. */
  private static final class Side {
    final Peer peer;
    final KeyedRandom player;
    final Link<Move> outgoing;
    final Queue<Long> checksums = new ArrayDeque<>();
    Move held = Move.WAIT;

    Side(Peer peer, long seed, int maxDelay) {
      this.peer = peer;
      this.player = KeyedRandom.of(seed);
      this.outgoing = new Link<>(-seed, maxDelay);
    }

    void playFrame(Link<Move> incoming, int lastTick) {
      incoming.deliver(peer::receive);
      peer.reconcile(checksums::add);
      if (peer.canAdvance() && peer.nextTick() < lastTick) {
        if (player.nextInt(6) == 0) {
          held = MOVES.get(player.nextInt(MOVES.size()));
        }
        peer.advance(held);
        outgoing.send(held);
      }
    }
  }

  private final Side left;
  private final Side right;
  private int agreedTicks;

  /** Connects two peers by links that delay each move by up to so many frames. */
  public Match(int maxDelay) {
    left = new Side(new Peer(true), 1, maxDelay);
    right = new Side(new Peer(false), 2, maxDelay);
  }

  /**
   * Plays until both peers have confirmed this many ticks.
   *
   * @throws IllegalStateException at the first tick on which their checksums differ
   */
  public void playUntil(int ticks) {
    while (agreedTicks < ticks) {
      left.playFrame(right.outgoing, ticks);
      right.playFrame(left.outgoing, ticks);
      while (!left.checksums.isEmpty() && !right.checksums.isEmpty()) {
        if (!left.checksums.remove().equals(right.checksums.remove())) {
          throw new IllegalStateException("The peers disagree on tick " + agreedTicks + ".");
        }
        agreedTicks++;
      }
    }
  }

  public String report() {
    return describe("left ", left.peer)
        + describe("right", right.peer)
        + "The checksums agreed on all "
        + agreedTicks
        + " confirmed ticks.";
  }

  private static String describe(String name, Peer peer) {
    return String.format(
        "%s peer: %d rollbacks, the deepest of %d ticks; final checksum %016x%n",
        name, peer.rollbacks(), peer.deepestRollback(), peer.world.checksum());
  }

  List<Peer> peers() {
    return List.of(left.peer, right.peer);
  }

  @Override
  public void close() {
    left.peer.close();
    right.peer.close();
  }
}
