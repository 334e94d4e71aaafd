package dev.colonnade.processor.read;

import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Filter;
import dev.colonnade.processor.model.SystemModel;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import dev.colonnade.processor.problem.Site;
import java.util.List;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;

/** Rejects what a system cannot have beside a batch, whose query alone chooses the rows. */
final class BatchRules {
  private BatchRules() {}

  static void check(SystemModel system, ExecutableElement method) {
    system.batch().ifPresent(batch -> check(system, batch, method));
  }

  private static void check(SystemModel system, Binding.Batch batch, ExecutableElement method) {
    String query = batch.query().source().simpleName();
    if (system.filter().stream().flatMap(Filter::records).findAny().isPresent()) {
      throw Problem.BATCH_SYSTEM.at(
          method,
          "has a filter, but takes a batch, whose rows are those of its query. Move the filter to"
              + " the @Query of "
              + query
              + ".");
    }
    List<Binding> parameters = system.parameters();
    int position = parameters.indexOf(batch);
    Rejection.checkAll(
        IntStream.range(0, parameters.size()).filter(i -> i != position).boxed().toList(),
        (Integer i) ->
            checkOther(parameters.get(i), query, Site.of(method.getParameters().get(i), method)));
  }

  private static void checkOther(Binding binding, String query, Site parameter) {
    if (binding instanceof Binding.Batch) {
      throw Problem.BATCH_SYSTEM.at(
          parameter,
          "is a second batch, but a system walks one query. Take the other query itself, and loop"
              + " over it.");
    }
    if (binding instanceof Binding.Draws) {
      throw Problem.BATCH_SYSTEM.at(
          parameter,
          "is keyed by one entity, but the system takes a batch of many. Take components instead of"
              + " the batch, or make each row's own with KeyedRandom.of(seedOfThisSystem,"
              + " time.tickCount(), batch.entity(row).bits()).");
    }
    if (binding.isPerEntity()) {
      throw Problem.BATCH_SYSTEM.at(
          parameter,
          "belongs to one entity, but the system takes a batch of many. "
              + (binding instanceof Binding.Value
                  ? "Add a method for it to " + query + ", and read it from the batch."
                  : "Call the batch's entity(row)."));
    }
  }
}
