package dev.colonnade.tests.model.script;

import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.lockstep.Pacing;
import dev.colonnade.tests.model.lockstep.ParallelWork;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A fixed script for the bulk paths that random ones reach too seldom to be relied on. */
public final class BulkTour {
  private static final Route BUFFER = Route.LOCAL_BUFFER;

  private BulkTour() {}

  /** The steps, for a world that one of {@link BulkSteps#openings} has filled. */
  public static List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    Verb label = new EntityVerbs.Add(Kind.LABEL);
    for (Crowd.Order order : List.of(Crowd.Order.WALK, Crowd.Order.SHUFFLED)) {
      for (Crowd.Intruder intruder : Crowd.Intruder.values()) {
        steps.add(onLargestTable(label, order, intruder));
        steps.add(onLargestTable(new EntityVerbs.Remove(Kind.LABEL), order, intruder));
      }
    }
    // These budgets run out in different partitions.
    for (int budget : List.of(200, 400, 600)) {
      steps.add(
          new WalkSteps.Tick(
              budget, true, Pacing.PLAIN, Map.of(), new ParallelWork(List.of(label), 2)));
    }
    for (Crowd.Intruder intruder : Crowd.Intruder.values()) {
      steps.add(onLargestTable(new EntityVerbs.Destroy(), Crowd.Order.WALK, intruder));
    }
    return steps;
  }

  private static Step onLargestTable(Verb verb, Crowd.Order order, Crowd.Intruder intruder) {
    Crowd crowd = new Crowd(Selection.ANYONE, 0, 1, Crowd.Part.WHOLE, order, intruder, 0);
    return new WorldSteps.Together(
        List.of(new Sweep(BUFFER, List.of(verb), crowd, 0, 1), new WorldSteps.Apply(BUFFER)));
  }
}
