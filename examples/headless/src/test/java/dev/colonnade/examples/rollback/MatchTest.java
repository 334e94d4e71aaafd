package dev.colonnade.examples.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.examples.rollback.Duel.Target;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MatchTest {
  private static final int TICKS = 600;

  @Test
  void lateInputsEndInTheWorldThatPromptOnesGive() {
    try (Match prompt = new Match(0);
        Match late = new Match(20)) {
      prompt.playUntil(TICKS);
      late.playUntil(TICKS);

      Peer neverWrong = prompt.peers().get(1);
      assertThat(neverWrong.rollbacks()).isZero();
      for (Peer peer : late.peers()) {
        assertThat(peer.deepestRollback()).isEqualTo(Peer.WINDOW);
        assertThat(peer.world.checksum()).isEqualTo(neverWrong.world.checksum());
      }
    }
  }

  @Test
  void bothShipsAreHit() {
    try (Match match = new Match(5)) {
      match.playUntil(TICKS);

      List<Integer> hits = new ArrayList<>();
      for (Target target : new TargetQuery(match.peers().get(0).world)) {
        hits.add(target.pilot().hitsTaken());
      }
      assertThat(hits).hasSize(2).doesNotContain(0);
    }
  }

  @Test
  void aChangeOnOnePeerIsCaughtOnTheNextTick() {
    try (Match match = new Match(5)) {
      match.playUntil(100);

      match.peers().get(0).world.spawn();

      assertThatThrownBy(() -> match.playUntil(TICKS)).hasMessageContaining("tick 100");
    }
  }
}
