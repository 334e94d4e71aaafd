package dev.colonnade.processor.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/**
 * One field of a record, seen through all the elements that stand for it. Compilers differ in which
 * of them carry its annotations and its position, and class files differ from source.
 *
 * @param element where errors are shown
 * @param type its type, with the record's type arguments filled in
 */
record RecordField(String name, Element element, TypeMirror type, List<Element> annotated) {
  static List<RecordField> allOf(DeclaredType record, Types types) {
    TypeElement owner = Mirrors.element(record);
    Map<String, ExecutableElement> accessors = new HashMap<>();
    Map<String, Element> variables = new HashMap<>();
    for (Element member : owner.getEnclosedElements()) {
      if (member.getKind() == ElementKind.FIELD) {
        variables.put(Mirrors.name(member), member);
      } else if (member instanceof ExecutableElement method && method.getParameters().isEmpty()) {
        accessors.put(Mirrors.name(method), method);
      }
    }
    List<RecordField> fields = new ArrayList<>();
    for (Element component : Records.fields(owner)) {
      String name = Mirrors.name(component);
      ExecutableElement accessor = accessors.get(name);
      Element variable = variables.getOrDefault(name, component);
      TypeMirror type = variable.asType();
      if (accessor != null && !record.getTypeArguments().isEmpty()) {
        type = ((ExecutableType) types.asMemberOf(record, accessor)).getReturnType();
      }
      fields.add(
          new RecordField(
              name,
              variable,
              type,
              accessor == null
                  ? List.of(component, variable)
                  : List.of(component, accessor, variable)));
    }
    if (Kotlin.declares(owner)) {
      KotlinRecords.check(owner, fields);
    }
    return fields;
  }

  Optional<Annotation> find(Mark mark) {
    return annotated.stream()
        .flatMap(each -> mark.on(each).stream())
        .findFirst()
        .map(found -> new Annotation(element, found.mirror()));
  }

  boolean has(Mark mark) {
    return find(mark).isPresent();
  }
}
