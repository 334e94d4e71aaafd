package dev.colonnade.processor.read;

import dev.colonnade.processor.model.Api;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Decides what is a record, and which fields it has. A Kotlin record is an ordinary one once it is
 * compiled, but kapt shows it as a plain class. Both must read the same here.
 */
final class Records {
  private Records() {}

  static boolean isRecord(TypeElement type) {
    return type.getKind() == ElementKind.RECORD || KotlinRecords.isStub(type);
  }

  static boolean isRecord(TypeMirror type) {
    return Mirrors.kind(type) == TypeKind.DECLARED && isRecord(Mirrors.element(type));
  }

  /** An element for each field that holds data, in the constructor's order. */
  static List<? extends Element> fields(TypeElement type) {
    return isUnitTag(type) ? List.of() : declaredFields(type);
  }

  /** Whether it is Kotlin's form of a record without fields, which has one of type Unit. */
  static boolean isUnitTag(TypeElement type) {
    List<? extends Element> fields = declaredFields(type);
    return fields.size() == 1
        && Mirrors.is(fields.get(0).asType(), Api.KOTLIN_UNIT)
        && Kotlin.declares(type)
        && !Mark.BUNDLE.isOn(type);
  }

  static List<? extends Element> declaredFields(TypeElement type) {
    return KotlinRecords.isStub(type) ? KotlinRecords.stubFields(type) : type.getRecordComponents();
  }
}
