package dev.colonnade.processor.read;

import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import dev.colonnade.processor.problem.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Rejects annotations that stand where nothing would read them. */
final class Placement {
  private static final List<Mark> FOR_FIELDS =
      List.of(
          Mark.BY_REFERENCE,
          Mark.INDEX_KEY,
          Mark.DEFAULT,
          Mark.SAVE_WITH,
          Mark.TRANSIENT,
          Mark.FORMER_NAME);

  private Placement() {}

  static void check(TypeElement type) {
    Set<String> fields = new HashSet<>();
    if (!Mark.BUNDLE.isOn(type)) {
      Records.fields(type).forEach(component -> fields.add(Mirrors.name(component)));
    }
    List<Element> elements = new ArrayList<>(List.of(type));
    type.getEnclosedElements().stream()
        .filter(member -> !(member instanceof TypeElement))
        .forEach(elements::add);
    Rejection.checkAll(elements, (Element element) -> check(element, type, fields));
  }

  private static void check(Element element, TypeElement owner, Set<String> fields) {
    Kotlin.annotatedProperty(element).ifPresent(property -> requireTarget(element, property));
    for (Mark mark : FOR_FIELDS) {
      if (mark.isOn(element)) {
        Site site = Site.of(shown(element, owner));
        requireMeaningIn(owner, mark, site);
        if (!takes(mark, element, fields)) {
          throw misplaced(site, mark);
        }
      }
    }
    if (element instanceof ExecutableElement method) {
      boolean mayJoinQuery =
          owner.getKind() == ElementKind.INTERFACE
              && method.getModifiers().contains(Modifier.ABSTRACT);
      if (Mark.MAYBE.isOn(method) && !mayJoinQuery) {
        throw misplaced(Site.of(shown(method, owner)), Mark.MAYBE);
      }
      // A record's constructor only repeats what its accessors have.
      boolean isRepeat =
          owner.getKind() == ElementKind.RECORD && method.getKind() == ElementKind.CONSTRUCTOR;
      for (VariableElement parameter : method.getParameters()) {
        if (Mark.MAYBE.isOn(parameter) && !isRepeat && !SystemReader.isSystem(method)) {
          throw misplaced(Site.of(parameter, method), Mark.MAYBE);
        }
      }
    }
  }

  private static void requireTarget(Element holder, Site property) {
    for (Mark mark : Mark.values()) {
      if (mark.isOn(holder)) {
        throw Problem.MISPLACED_ANNOTATION.at(
            property,
            "has "
                + mark
                + " on the property, but it belongs on the getter. Write @get:"
                + mark.simpleName()
                + ".");
      }
    }
  }

  private static void requireMeaningIn(TypeElement owner, Mark mark, Site site) {
    if (owner.getKind() == ElementKind.CLASS
        && Kotlin.declares(owner)
        && !Records.isRecord(owner)) {
      throw Problem.MISPLACED_ANNOTATION.at(
          site,
          "has "
              + mark
              + ", but "
              + Mirrors.name(owner)
              + " is no record. Declare it as a @JvmRecord data class, or remove the annotation.");
    }
    if (mark == Mark.INDEX_KEY && !Mark.COMPONENT.isOn(owner)) {
      String name = Mirrors.name(owner);
      throw Problem.MISPLACED_ANNOTATION.at(
          site,
          "has @IndexKey, but an index finds entities by a component's own field, and "
              + Declarations.kindOf(owner)
                  .map(
                      kind ->
                          name
                              + " is a "
                              + kind
                              + ". Move the annotation to a component, or remove it.")
                  .orElse(
                      name
                          + " is no @Component. Make it one, or move the annotation to the component's field that holds it."));
    }
    if (Mark.WORLD_EVENT.isOn(owner) && mark != Mark.BY_REFERENCE && mark != Mark.INDEX_KEY) {
      throw Problem.MISPLACED_ANNOTATION.at(
          site, "has " + mark + ", but an event is never saved. Remove the annotation.");
    }
  }

  private static boolean takes(Mark mark, Element element, Set<String> fields) {
    if (element instanceof TypeElement type) {
      return Declarations.kindOf(type).filter(Mark::isStored).isPresent();
    }
    if (element.getKind() == ElementKind.ENUM_CONSTANT) {
      return mark == Mark.FORMER_NAME;
    }
    return fields.contains(Mirrors.name(element))
        && !(element instanceof ExecutableElement method && !method.getParameters().isEmpty());
  }

  // One annotation on a record's field reaches up to three elements, of which one has a position.
  private static Element shown(Element element, TypeElement owner) {
    if (owner.getKind() == ElementKind.RECORD) {
      for (Element field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
        if (field.getSimpleName().contentEquals(element.getSimpleName())) {
          return field;
        }
      }
    }
    return element;
  }

  private static Rejection misplaced(Site site, Mark mark) {
    String fields = "the fields of components, singletons and relations";
    String places =
        switch (mark) {
          case MAYBE -> "a query's abstract methods and a system's parameters";
          case FORMER_NAME -> fields + ", to those records, and to enum constants";
          case TRANSIENT -> fields + ", and to those records";
          case BY_REFERENCE -> fields + ", and to those of events";
          case INDEX_KEY -> "the fields of components";
          default -> fields;
        };
    return Problem.MISPLACED_ANNOTATION.at(
        site,
        "has " + mark + ", which applies only to " + places + ". Move or remove the annotation.");
  }
}
