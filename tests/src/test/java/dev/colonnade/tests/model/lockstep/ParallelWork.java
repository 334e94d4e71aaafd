package dev.colonnade.tests.model.lockstep;

import dev.colonnade.tests.model.reference.Verb;
import java.util.List;

/** What the parallel system records: these verbs, for each entity whose slot the period divides. */
public record ParallelWork(List<Verb> verbs, int period) {
  static final ParallelWork NONE = new ParallelWork(List.of(), 1);

  ParallelWork withoutSpawns() {
    return new ParallelWork(verbs.stream().filter(verb -> verb.spawns() == 0).toList(), period);
  }
}
