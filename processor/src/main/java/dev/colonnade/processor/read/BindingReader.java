package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Trait;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Site;
import java.util.Optional;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Recognises the type of a query's method or a system's parameter. */
final class BindingReader {
  private final Catalog catalog;
  private final Declarations declarations;
  private final RecordReader records;

  BindingReader(Catalog catalog, Declarations declarations, RecordReader records) {
    this.catalog = catalog;
    this.declarations = declarations;
    this.records = records;
  }

  /**
   * Recognises an entity, or a record in any form.
   *
   * @param misuse the problem if the type is one of Colonnade's that holds no usable value
   * @return empty for any other type
   */
  Optional<Binding> readData(TypeMirror type, Site use, TypeElement owner, Problem misuse) {
    if (type.getKind() == TypeKind.ERROR) {
      throw Mirrors.unresolved(use, type);
    }
    if (type.getKind() != TypeKind.DECLARED) {
      return Optional.empty();
    }
    Kotlin.requireKnown(type, use);
    boolean optional = Mark.MAYBE.isOn(use.element());
    if (Mirrors.is(type, Api.ENTITY)) {
      return Optional.of(new Binding.CurrentEntity(Api.ENTITY));
    }
    if (Mirrors.is(type, Api.HANDLE_VIEW)) {
      return Optional.of(new Binding.CurrentHandle(Api.HANDLE_VIEW));
    }
    if (Mirrors.is(type, Api.CHILD_OF_VIEW)) {
      return Optional.of(new Binding.Value(RecordModel.CHILD_OF, Binding.Form.VIEW, optional));
    }
    TypeElement element = Mirrors.element(type);

    if (Mark.WORLD_EVENT.isOn(element)) {
      throw misuse.at(use, "uses " + Mirrors.name(element) + ParameterAdvice.forEvent(element));
    }
    Optional<Binding> binding;
    if (Declarations.kindOf(element).filter(Mark::isStored).isPresent()) {
      binding =
          Optional.of(
              new Binding.Value(
                  usable(records.use(element, use), use, misuse), Binding.Form.RECORD, optional));
    } else {
      binding =
          catalog
              .originOf(element, use)
              .filter(origin -> origin.role() == Role.VIEW || origin.role() == Role.REF)
              .filter(
                  origin -> Declarations.kindOf(origin.source()).filter(Mark::isStored).isPresent())
              .map(origin -> cursor(origin, use, optional));
    }
    binding.ifPresent(unused -> declarations.requireAccessible(element, owner, use));
    return binding;
  }

  /** Recognises a generated index. */
  Optional<Binding> readIndex(TypeMirror type, Site use) {
    if (type.getKind() != TypeKind.DECLARED) {
      return Optional.empty();
    }
    TypeElement element = Mirrors.element(type);
    return catalog
        .originOf(element, use)
        .filter(origin -> origin.role() == Role.INDEX)
        .map(
            origin -> {
              // An incremental build can still hold an index that the record no longer gets.
              if (!Mark.COMPONENT.isOn(origin.source())
                  || !records.use(origin.source(), use).is(Trait.KEYED)) {
                throw Mirrors.unresolved(use, type);
              }
              return new Binding.Index(ClassName.get(element));
            });
  }

  /** Checks that {@code Maybe} stands only on something that an entity can lack. */
  static Binding requireMaybeFits(Binding binding, Site use) {
    if (Mark.MAYBE.isOn(use.element())
        && !(binding instanceof Binding.Value value && value.isTerm())) {
      throw Problem.MISPLACED_ANNOTATION.at(
          use,
          "has @Maybe, but "
              + binding.type().simpleName()
              + " is never absent. Remove the annotation.");
    }
    if (Mark.MAYBE.isOn(use.element()) && Kotlin.isNonNull(use.element())) {
      throw Problem.NULLABILITY.at(
          use, "has @Maybe, so it can be null, which its type forbids. Add a '?' to the type.");
    }
    return binding;
  }

  private Binding cursor(Catalog.Origin origin, Site use, boolean optional) {
    Binding.Form form = origin.role() == Role.REF ? Binding.Form.REF : Binding.Form.VIEW;
    Binding.Value value = new Binding.Value(records.use(origin.source(), use), form, optional);
    // An incremental build can still hold a cursor that the record no longer gets.
    if (value.writes() ? !value.record().hasRef() : !value.record().hasView()) {
      throw Mirrors.unresolved(use, value.type().canonicalName());
    }
    return value;
  }

  private static RecordModel usable(RecordModel record, Site use, Problem misuse) {
    String name = record.source().simpleName();
    if (record.is(Trait.EXCLUSIVE)) {
      throw misuse.at(
          use,
          "uses the relation "
              + name
              + " as a record. Use "
              + name
              + "View, which also gives the target.");
    }
    if (record.is(Trait.RELATION)) {
      throw misuse.at(
          use,
          "uses the relation "
              + name
              + ", of which an entity can have many edges. Filter on it with 'with = "
              + name
              + ".class', or make it exclusive.");
    }
    if (!record.hasFields()) {
      throw misuse.at(
          use,
          "uses the tag "
              + name
              + ", which has no value. Filter on it with 'with = "
              + name
              + ".class'.");
    }
    return record;
  }
}
