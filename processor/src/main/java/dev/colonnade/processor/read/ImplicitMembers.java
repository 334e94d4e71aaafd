package dev.colonnade.processor.read;

import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * Tells whether the compiler wrote a record's canonical constructor and accessors. Only javac shows
 * this, and only for source; every other case counts as the user's code.
 */
final class ImplicitMembers {
  private static final Set<String> MARKERS = Set.of("hashCode", "equals");

  private ImplicitMembers() {}

  static boolean areAll(TypeElement record, Elements elements) {
    return ElementFilter.constructorsIn(record.getEnclosedElements()).stream()
            .anyMatch(constructor -> elements.getOrigin(constructor) == Elements.Origin.MANDATED)
        && hasImplicitAccessors(record);
  }

  // Accessors report no origin. But javac lists the user's methods first, then its own hashCode and
  // equals, which are final and bare, and then its own accessors.
  private static boolean hasImplicitAccessors(TypeElement record) {
    List<ExecutableElement> methods = ElementFilter.methodsIn(record.getEnclosedElements());
    List<String> fields = record.getRecordComponents().stream().map(Mirrors::name).toList();
    int first = methods.size() - fields.size();
    return first >= MARKERS.size()
        && methods.subList(first - MARKERS.size(), first).stream()
            .allMatch(ImplicitMembers::isMarker)
        && methods.subList(first, methods.size()).stream()
            .allMatch(
                each -> each.getParameters().isEmpty() && fields.contains(Mirrors.name(each)));
  }

  private static boolean isMarker(ExecutableElement method) {
    return MARKERS.contains(Mirrors.name(method))
        && method.getModifiers().contains(Modifier.FINAL)
        && method.getAnnotationMirrors().isEmpty();
  }
}
