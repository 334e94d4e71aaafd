package dev.colonnade.benchmarks.peer.artemis;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.peer.artemis.Components.Amount;
import dev.colonnade.benchmarks.peer.artemis.Components.TagA;
import dev.colonnade.benchmarks.peer.artemis.Components.TagB;
import dev.colonnade.benchmarks.peer.artemis.Components.TagC;
import dev.colonnade.benchmarks.peer.artemis.Components.TagD;
import dev.colonnade.benchmarks.peer.artemis.Components.TagE;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Fragmentation;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.List;

/** The fragmented workload in artemis-odb: a bare loop over a subscription, with no system. */
public final class ArtemisFragments implements Workload {
  private static final List<Class<? extends Component>> TAGS =
      List.of(TagA.class, TagB.class, TagC.class, TagD.class, TagE.class);

  private final World world = new World();
  private final ComponentMapper<Amount> amounts = world.getMapper(Amount.class);
  private final IntBag matches;

  public ArtemisFragments(int count) {
    for (int number = 0; number < count; number++) {
      amounts.create(world.create()).value = number + 1f;
    }
    for (int tag = 0; tag < Fragmentation.TAGS; tag++) {
      for (int number = 0; number < count; number++) {
        if (Fragmentation.hasTag(number, tag)) {
          world.getMapper(TAGS.get(tag)).create(number);
        }
      }
    }
    world.process();
    matches = world.getAspectSubscriptionManager().get(Aspect.all(Amount.class)).getEntities();
  }

  @Override
  public void step() {
    int[] ids = matches.getData();
    for (int i = 0, count = matches.size(); i < count; i++) {
      amounts.get(ids[i]).value *= 2;
    }
  }

  @Override
  public long digest() {
    long sum = 0;
    for (int i = 0; i < matches.size(); i++) {
      sum += Digest.of(amounts.get(matches.get(i)).value);
    }
    return sum;
  }
}
