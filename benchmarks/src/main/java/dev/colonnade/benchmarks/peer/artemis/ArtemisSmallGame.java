package dev.colonnade.benchmarks.peer.artemis;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.ComponentMapper;
import com.artemis.World;
import dev.colonnade.benchmarks.peer.artemis.Components.Shield;
import dev.colonnade.benchmarks.peer.artemis.Stats.Stat;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Script;
import dev.colonnade.benchmarks.workload.SmallGame;
import dev.colonnade.benchmarks.workload.SmallGameRules;
import java.util.ArrayList;
import java.util.List;

/** The small game in artemis-odb, which settles the changes before its first system. */
public final class ArtemisSmallGame implements SmallGame {
  private final World world = new World(Influences.configuration());
  private final ComponentMapper<Shield> shields = world.getMapper(Shield.class);
  private final List<ComponentMapper<? extends Stat>> stats = new ArrayList<>();
  private final Archetype[] archetypes = new Archetype[1 << SmallGameRules.STATS];
  private final int[] handles;

  public ArtemisSmallGame(int count) {
    Stats.TYPES.forEach(type -> stats.add(world.getMapper(type)));
    handles = new int[count];
    for (int number = 0; number < count; number++) {
      archetypes[SmallGameRules.stats(number)] = archetype(number);
      spawn(number);
    }
  }

  private Archetype archetype(int number) {
    ArchetypeBuilder builder = new ArchetypeBuilder();
    for (int stat = 0; stat < SmallGameRules.STATS; stat++) {
      if (SmallGameRules.hasStat(number, stat)) {
        builder.add(Stats.TYPES.get(stat));
      }
    }
    return builder.build(world);
  }

  private void spawn(int number) {
    int entity = world.create(archetypes[SmallGameRules.stats(number)]);
    for (int stat = 0; stat < SmallGameRules.STATS; stat++) {
      if (SmallGameRules.hasStat(number, stat)) {
        Stat component = stats.get(stat).get(entity);
        component.value = SmallGameRules.firstValue(number, stat);
        component.rate = SmallGameRules.rate(number);
      }
    }
    handles[number] = entity;
  }

  @Override
  public void tick(Script script) {
    for (int line = 0; line < script.size(); line++) {
      int number = script.number(line);
      switch (script.change(line)) {
        case ADD_SHIELD -> shields.create(handles[number]).start(number);
        case REMOVE_SHIELD -> shields.remove(handles[number]);
        default -> {
          world.delete(handles[number]);
          spawn(number);
        }
      }
    }
    world.setDelta(DELTA);
    world.process();
  }

  @Override
  public long digest() {
    long sum = 0;
    float[] fields = new float[SmallGameRules.STATS + 1];
    for (int e : handles) {
      for (int stat = 0; stat < SmallGameRules.STATS; stat++) {
        fields[stat] = stats.get(stat).has(e) ? stats.get(stat).get(e).value : Digest.ABSENT;
      }
      fields[SmallGameRules.STATS] = shields.has(e) ? shields.get(e).strength : Digest.ABSENT;
      sum += Digest.of(fields);
    }
    return sum;
  }
}
