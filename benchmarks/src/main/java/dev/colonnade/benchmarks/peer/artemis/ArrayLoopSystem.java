package dev.colonnade.benchmarks.peer.artemis;

import com.artemis.Aspect;
import com.artemis.BaseEntitySystem;
import com.artemis.utils.IntBag;

/** A system with a loop of its own, which spares it {@code IteratingSystem}'s call per entity. */
abstract class ArrayLoopSystem extends BaseEntitySystem {
  ArrayLoopSystem(Aspect.Builder aspect) {
    super(aspect);
  }

  abstract void loop(int[] ids, int count);

  @Override
  protected final void processSystem() {
    IntBag matches = subscription.getEntities();
    loop(matches.getData(), matches.size());
  }
}
