package dev.colonnade.processor.read;

import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Finds the fields of Kotlin's records, and rejects the forms that generated code cannot use. */
final class KotlinRecords {
  // kapt leaves out a field whose name Java cannot spell, and renames its parameter like this.
  private static final Pattern RENAMED = Pattern.compile("p\\d+_-?\\d+");

  private KotlinRecords() {}

  static boolean isStub(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && Kotlin.has(type, "kotlin.jvm.JvmRecord")
        && !Kotlin.isObject(type);
  }

  static List<VariableElement> stubFields(TypeElement stub) {
    List<VariableElement> fields = instanceFields(stub);
    List<String> order = primaryOfStub(stub).map(KotlinRecords::parameterNames).orElse(List.of());
    return fields.stream()
        .sorted(Comparator.comparingInt(field -> order.indexOf(Mirrors.name(field))))
        .toList();
  }

  /** What to declare in the place of a Kotlin type that is no record. */
  static String remedy(TypeElement type) {
    String name = Mirrors.name(type);
    return instanceFields(type).isEmpty() && !Mark.BUNDLE.isOn(type) && !Mark.SINGLETON.isOn(type)
        ? "Declare it as a record, which without data is '@JvmRecord data class "
            + name
            + "(val unit: Unit = Unit)'."
        : "Declare it as '@JvmRecord data class " + name + "(val ...)'.";
  }

  static void check(TypeElement record, List<RecordField> fields) {
    Optional<ExecutableElement> primary =
        isStub(record) ? primaryOfStub(record) : canonical(record);
    requireJavaNames(record, primary);
    if (primary.filter(found -> !isPrivate(found)).isEmpty()) {
      throw hiddenConstructor(record);
    }
    Rejection.checkAll(
        fields,
        (RecordField field) -> {
          requireAccessor(record, field);
          // A record from a jar is not the user's to change, and works as a Java one does.
          if (isStub(record)) {
            requireOwnTransient(field);
            checkNullability(record, field);
          }
        });
  }

  private static void requireJavaNames(TypeElement record, Optional<ExecutableElement> primary) {
    List<String> names = Records.declaredFields(record).stream().map(Mirrors::name).toList();
    List<String> parameters =
        isStub(record) ? primary.map(KotlinRecords::parameterNames).orElse(names) : names;
    for (int i = 0; i < parameters.size(); i++) {
      if (!names.contains(parameters.get(i)) || !SourceVersion.isName(parameters.get(i))) {
        throw Problem.INVALID_NAME.at(
            record,
            "gives property "
                + (i + 1)
                + " of its constructor a name that Java cannot use, such as 'default', 'long' or one"
                + " with a space. Rename it"
                + orByReference(record));
      }
    }
  }

  // Kotlin also hides the componentN() of a value class, which tells the two causes apart.
  private static Rejection hiddenConstructor(TypeElement record) {
    Set<String> methods =
        methods(record).stream().map(Kotlin::sourceName).collect(Collectors.toSet());
    List<? extends Element> fields = Records.declaredFields(record);
    for (int i = 0; i < fields.size(); i++) {
      if (!methods.contains("component" + (i + 1))) {
        return Problem.INACCESSIBLE.at(
            record,
            "has a value class or unsigned type in '"
                + Mirrors.name(fields.get(i))
                + "', so Kotlin hides its constructor from generated code. Use the underlying type,"
                + " or a @JvmRecord data class, which is flattened"
                + orByReference(record));
      }
    }
    return Problem.INACCESSIBLE.at(
        record,
        "has a primary constructor that generated code cannot call. Make it public or internal"
            + orByReference(record));
  }

  private static void requireAccessor(TypeElement record, RecordField field) {
    if (methods(record).stream()
        .noneMatch(
            method ->
                method.getSimpleName().contentEquals(field.name())
                    && method.getParameters().isEmpty()
                    && !isPrivate(method))) {
      throw Problem.INACCESSIBLE.at(
          field.element(),
          "is private or has a @JvmName, so generated code cannot read it. Make it a plain public"
              + " or internal val"
              + orByReference(record));
    }
  }

  private static void requireOwnTransient(RecordField field) {
    if (field.element().getModifiers().contains(Modifier.TRANSIENT) && !field.has(Mark.TRANSIENT)) {
      throw Problem.MISPLACED_ANNOTATION.at(
          field.element(),
          "has Kotlin's own @Transient, which would not keep it out of saves. Import"
              + " dev.colonnade.Transient, and write @get:Transient.");
    }
  }

  private static void checkNullability(TypeElement record, RecordField field) {
    Optional<String> inPlaceOfNull = inPlaceOfNull(record, field);
    if (inPlaceOfNull.isPresent() && Kotlin.isNullable(field.element())) {
      throw Problem.NULLABILITY.at(
          field.element(),
          "is nullable, but null cannot be stored for it. Remove the '?'" + inPlaceOfNull.get());
    }
    if (inPlaceOfNull.isEmpty()
        && Kotlin.isNonNull(field.element())
        && field.has(Mark.TRANSIENT)
        && !field.has(Mark.DEFAULT)) {
      throw Problem.NULLABILITY.at(
          field.element(),
          "is @Transient, so it is null after a load, which its type forbids. Add a '?' to the"
              + " type.");
    }
  }

  /** The end of the advice for a field that cannot hold null. */
  private static Optional<String> inPlaceOfNull(TypeElement record, RecordField field) {
    TypeMirror type = field.type();
    if (Mark.BUNDLE.isOn(record)) {
      return Optional.of(", or add the component after the spawn.");
    }
    if (Mirrors.is(type, Api.ENTITY)) {
      return Optional.of(", and use Entity.NONE.");
    }
    if (Records.isRecord(type) && !field.has(Mark.BY_REFERENCE)) {
      return Optional.of(", or mark it @get:ByReference.");
    }
    return Mirrors.isEnum(type)
        ? Optional.of(", and add a constant that means none.")
        : Optional.empty();
  }

  private static String orByReference(TypeElement record) {
    return Declarations.kindOf(record).isPresent()
        ? "."
        : "; or mark the field that holds this record @get:ByReference.";
  }

  /**
   * The longest constructor that takes every field by its name and type. Of two that differ only in
   * order, it is the one that agrees with the order of the fields.
   */
  private static Optional<ExecutableElement> primaryOfStub(TypeElement stub) {
    List<VariableElement> fields = instanceFields(stub);
    List<String> names = fields.stream().map(Mirrors::name).toList();
    Map<String, String> wanted = typesByName(fields);
    return ElementFilter.constructorsIn(stub.getEnclosedElements()).stream()
        .filter(
            constructor -> {
              Map<String, String> taken = typesByName(constructor.getParameters());
              taken
                  .keySet()
                  .removeIf(name -> !names.contains(name) && RENAMED.matcher(name).matches());
              return taken.equals(wanted);
            })
        .max(
            Comparator.comparingInt((ExecutableElement each) -> each.getParameters().size())
                .thenComparing(each -> parameterNames(each).equals(names)));
  }

  private static Optional<ExecutableElement> canonical(TypeElement record) {
    List<String> wanted = erasures(record.getRecordComponents());
    return ElementFilter.constructorsIn(record.getEnclosedElements()).stream()
        .filter(constructor -> erasures(constructor.getParameters()).equals(wanted))
        .findFirst();
  }

  private static Map<String, String> typesByName(List<? extends VariableElement> variables) {
    return variables.stream()
        .collect(
            Collectors.toMap(
                Mirrors::name, each -> erasure(each.asType()), (one, other) -> one, HashMap::new));
  }

  private static List<String> erasures(List<? extends Element> elements) {
    return elements.stream().map(each -> erasure(each.asType())).toList();
  }

  // As text, since the compiler calls a type that is not generated yet the same as any other.
  private static String erasure(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> erasure(((ArrayType) type).getComponentType()) + "[]";
      case DECLARED -> Mirrors.element(type).getQualifiedName().toString();
      default -> type.getKind().name();
    };
  }

  private static List<VariableElement> instanceFields(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
        .toList();
  }

  private static List<ExecutableElement> methods(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements());
  }

  private static List<String> parameterNames(ExecutableElement constructor) {
    return constructor.getParameters().stream().map(Mirrors::name).toList();
  }

  private static boolean isPrivate(Element member) {
    return member.getModifiers().contains(Modifier.PRIVATE);
  }
}
