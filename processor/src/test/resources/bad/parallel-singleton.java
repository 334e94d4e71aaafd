package bad;

import dev.colonnade.*;

class Cases {
  @Singleton record Score(int points) {}
  @ForEach(parallel = true) static void count(ScoreRef score) {} // error: lets many threads write the singleton Score at once
  @ForEach(parallel = true) static void read(Score score, ScoreView view) {}
  @Run(parallel = true) static void alone(ScoreRef score) {}
}
