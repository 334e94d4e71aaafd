package dev.colonnade.processor.read;

import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.SystemModel;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import dev.colonnade.processor.problem.Site;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;

/** Rejects the parameters through which a parallel system would race with itself or others. */
final class Races {
  private Races() {}

  static void check(SystemModel system, ExecutableElement method) {
    if (system.parallel()) {
      Rejection.checkAll(
          IntStream.range(0, system.parameters().size()).boxed().toList(),
          (Integer i) ->
              check(
                  system,
                  system.parameters().get(i),
                  Site.of(method.getParameters().get(i), method)));
    }
  }

  private static void check(SystemModel system, Binding binding, Site parameter) {
    if (binding instanceof Binding.WholeWorld) {
      throw Problem.PARALLEL_WORLD.at(
          parameter,
          "gives the world to a parallel system, but a world belongs to one thread. Record changes"
              + " in the Commands type and read through a query, or remove 'parallel = true'.");
    }
    if (system.filter().isPresent()) {
      if (binding instanceof Binding.Value value && value.writes() && !value.isTerm()) {
        throw Problem.PARALLEL_SINGLETON.at(
            parameter,
            "lets many threads write the singleton "
                + value.record().name()
                + " at once. Take the record to read it, or remove 'parallel = true'.");
      }
      if (binding instanceof Binding.OtherQuery other) {
        other.query().terms().forEach(term -> checkQueryTerm(system, term, parameter));
      }
    }
  }

  private static void checkQueryTerm(SystemModel system, Binding.Value term, Site parameter) {
    String name = term.record().name();
    if (term.writes()) {
      throw Problem.PARALLEL_WRITING_QUERY.at(
          parameter,
          "is a query that writes "
              + name
              + ", which many threads would do at once. Use a query that only reads, or remove"
              + " 'parallel = true'.");
    }
    if (system.batch().map(batch -> batch.query().terms()).orElse(system.terms()).stream()
        .anyMatch(own -> own.writes() && own.record().equals(term.record()))) {
      throw Problem.PARALLEL_READ_WRITE.at(
          parameter,
          "is a query that reads "
              + name
              + " while the system's other threads write it. Write to a second component and copy"
              + " it back in a later system, or remove 'parallel = true'.");
    }
  }
}
