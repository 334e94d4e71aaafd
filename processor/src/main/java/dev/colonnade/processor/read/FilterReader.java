package dev.colonnade.processor.read;

import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Filter;
import dev.colonnade.processor.model.Limits;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Reads the {@code with}, {@code without} and {@code anyOf} of a query or system. */
final class FilterReader {
  private final Declarations declarations;
  private final RecordReader records;

  FilterReader(Declarations declarations, RecordReader records) {
    this.declarations = declarations;
    this.records = records;
  }

  Filter read(Annotation annotation, TypeElement owner, List<Binding.Value> terms) {
    List<List<RecordModel>> lists =
        Rejection.readAll(
            List.of("with", "without", "anyOf"),
            (String member) ->
                annotation
                    .readClasses(member, Problem.FILTER_ENTRY, entry -> entry(entry, owner))
                    .stream()
                    .distinct()
                    .toList());
    Filter filter = new Filter(lists.get(0), lists.get(1), lists.get(2));
    Element element = annotation.element();
    if (terms.size() + filter.records().count() > Limits.TERMS) {
      throw Problem.TOO_LARGE.at(
          element,
          "names more than "
              + Limits.TERMS
              + " components. Give the entities a tag to match instead.");
    }
    Stream<RecordModel> required =
        terms.stream().filter(term -> !term.optional()).map(Binding.Value::record);
    for (RecordModel record : Stream.concat(required, filter.with().stream()).toList()) {
      if (filter.without().contains(record)) {
        throw Problem.NEVER_MATCHES.at(
            element,
            "both requires and excludes " + record.type() + ", so nothing can match. Remove one.");
      }
    }
    if (!filter.anyOf().isEmpty() && filter.without().containsAll(filter.anyOf())) {
      throw Problem.NEVER_MATCHES.at(
          element,
          "excludes all of its anyOf, so nothing can match. Remove an entry from 'without'.");
    }
    return filter;
  }

  private RecordModel entry(Annotation.ClassLiteral entry, TypeElement owner) {
    TypeElement type = entry.type();
    Mark kind = Declarations.kindOf(type).orElse(null);
    if (kind == Mark.WORLD_EVENT) {
      throw Problem.FILTER_ENTRY.at(
          entry.site(), "filters on " + Mirrors.name(type) + ParameterAdvice.forEvent(type));
    }
    if (kind != Mark.COMPONENT && kind != Mark.RELATION) {
      String remedy =
          kind == Mark.BUNDLE
              ? "List the bundle's components instead."
              : "Annotate it, or remove it.";
      throw Problem.FILTER_ENTRY.at(
          entry.site(),
          "filters on "
              + type.getQualifiedName()
              + ", which is no @Component or @Relation. "
              + remedy);
    }
    RecordModel record = records.use(type, entry.site());
    declarations.requireAccessible(type, owner, entry.site());
    return record;
  }
}
