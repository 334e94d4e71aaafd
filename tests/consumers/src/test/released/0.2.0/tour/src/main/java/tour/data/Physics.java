// Frozen with release 0.2.0. Never change this file.
package tour.data;

import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Time;
import tour.data.Data.Frozen;

/** Systems for the included schema. */
public final class Physics {
  private Physics() {}

  @ForEach(parallel = true)
  static void glide(MoverQuery.Batch batch, Time time) {
    float[] x = batch.position().x();
    float[] speed = batch.velocity().x();
    for (int row = batch.from(); row < batch.to(); row++) {
      x[row] += speed[row] * time.delta();
    }
  }

  @ForEach(without = Frozen.class, parallel = true)
  static void scatter(PositionRef position, KeyedRandom random) {
    position.set(random.nextInt(1000), random.nextInt(1000));
  }

  @ForEach(parallel = true)
  static void reap(HandleView self, HealthView health, BaseCommands commands) {
    if (health.points() <= 0) {
      commands.emitHit(self.get(), health.most());
      commands.destroy(self.get());
    }
  }

  @ForEach(parallel = true)
  static void countNamesakes(AccountRef account, AccountIndex accounts) {
    account.credit(accounts.countById(account.id()));
  }
}
