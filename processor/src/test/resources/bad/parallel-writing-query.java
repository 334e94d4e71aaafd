package bad;

import dev.colonnade.*;

class Cases {
  @Component record Health(int points) {}
  @Query interface Victim { @Maybe HealthRef health(); }
  @ForEach(parallel = true) static void hit(VictimQuery victims) {} // error: is a query that writes Health
  @ForEach static void hitInTurn(VictimQuery victims) {}
  @Run(parallel = true) static void alone(VictimQuery victims) {}
}
