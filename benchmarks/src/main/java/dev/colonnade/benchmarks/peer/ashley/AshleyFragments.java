package dev.colonnade.benchmarks.peer.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Fragmentation;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.List;

/** The fragmented workload in Ashley: a bare loop over a family, with no system. */
public final class AshleyFragments implements Workload {
  private static final ComponentMapper<Amount> AMOUNT = ComponentMapper.getFor(Amount.class);

  private final ImmutableArray<Entity> matches;

  public AshleyFragments(int count) {
    List<Component> tags = List.of(new TagA(), new TagB(), new TagC(), new TagD(), new TagE());
    Engine engine = new Engine();
    for (int number = 0; number < count; number++) {
      Amount amount = new Amount();
      amount.value = number + 1f;
      Entity entity = new Entity().add(amount);
      for (int tag = 0; tag < Fragmentation.TAGS; tag++) {
        if (Fragmentation.hasTag(number, tag)) {
          entity.add(tags.get(tag));
        }
      }
      engine.addEntity(entity);
    }
    matches = engine.getEntitiesFor(Family.all(Amount.class).get());
  }

  @Override
  public void step() {
    for (int i = 0, count = matches.size(); i < count; i++) {
      AMOUNT.get(matches.get(i)).value *= 2;
    }
  }

  @Override
  public long digest() {
    long sum = 0;
    for (Entity entity : matches) {
      sum += Digest.of(AMOUNT.get(entity).value);
    }
    return sum;
  }

  private static final class Amount implements Component {
    float value;
  }

  private record TagA() implements Component {}

  private record TagB() implements Component {}

  private record TagC() implements Component {}

  private record TagD() implements Component {}

  private record TagE() implements Component {}
}
