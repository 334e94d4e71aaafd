package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.ColumnKind;
import dev.colonnade.processor.model.Saving;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Site;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Reads what a column's annotations say about saves. */
final class SavingReader {
  private final Types types;
  private final Declarations declarations;
  private final TypeElement owner;

  SavingReader(Types types, Declarations declarations, TypeElement owner) {
    this.types = types;
    this.declarations = declarations;
    this.owner = owner;
  }

  Saving read(RecordField field, ColumnKind kind, List<String> formerNames, boolean isTransient) {
    List<Element> constants = kind == ColumnKind.ENUM ? constants(field) : List.of();
    List<String> names = constants.stream().map(Mirrors::name).toList();
    return new Saving(
        formerNames,
        formerConstants(constants, names),
        field
            .find(Mark.DEFAULT)
            .map(found -> DefaultValues.parse(found.text("value"), kind, names, field.element())),
        field.find(Mark.SAVE_WITH).flatMap(found -> codec(found, field, kind)),
        isTransient);
  }

  /** Reads a column of an event, where what a flattened record says about saves is ignored. */
  static Saving unsaved(RecordField field, ColumnKind kind) {
    if (kind == ColumnKind.ENUM) {
      constants(field);
    }
    return Saving.NONE;
  }

  private static List<Element> constants(RecordField field) {
    List<Element> constants =
        Mirrors.element(field.type()).getEnclosedElements().stream()
            .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
            .sorted(Comparator.comparing(Mirrors::name))
            .map(Element.class::cast)
            .toList();
    if (constants.isEmpty()) {
      throw Problem.EMPTY_ENUM.at(
          field.element(),
          "can hold no value, because "
              + field.type()
              + " has no constants. Add one, or remove the field.");
    }
    return constants;
  }

  private static SortedMap<String, String> formerConstants(
      List<Element> constants, List<String> names) {
    SortedMap<String, String> renames = new TreeMap<>();
    for (Element constant : constants) {
      String current = Mirrors.name(constant);
      for (String former : FormerNames.read(Mark.FORMER_NAME.on(constant), current, constant)) {
        String rival = names.contains(former) ? former : renames.put(former, current);
        if (rival != null) {
          throw FormerNames.taken(constant, former, current, rival);
        }
      }
    }
    return Collections.unmodifiableSortedMap(renames);
  }

  private Optional<ClassName> codec(Annotation annotation, RecordField field, ColumnKind kind) {
    if (kind != ColumnKind.REFERENCE) {
      throw Problem.MISPLACED_ANNOTATION.at(
          field.element(),
          "has @SaveWith, but primitives, enums, Entity and String are saved without a codec."
              + " Remove the annotation.");
    }
    if (field.has(Mark.TRANSIENT)) {
      throw Problem.CONFLICTING_ANNOTATIONS.at(
          field.element(), "has both @SaveWith and @Transient. Keep one.");
    }
    return annotation
        .readClasses("value", Problem.INVALID_CODEC, value -> checked(value.type(), field))
        .stream()
        .findFirst();
  }

  private ClassName checked(TypeElement codec, RecordField field) {
    declarations.requireAccessible(codec, owner, Site.of(field.element()));
    if (Kotlin.isObject(codec)) {
      throw Problem.INVALID_CODEC.at(
          field.element(),
          "names the codec "
              + codec.getQualifiedName()
              + ", which generated code cannot create. Declare it as a class, not an object.");
    }
    boolean isInner =
        codec.getNestingKind() == NestingKind.MEMBER
            && !codec.getModifiers().contains(Modifier.STATIC);
    if (isInner
        || codec.getModifiers().contains(Modifier.ABSTRACT)
        || ElementFilter.constructorsIn(codec.getEnclosedElements()).stream()
            .noneMatch(this::isCallable)) {
      throw Problem.INVALID_CODEC.at(
          field.element(),
          "names the codec "
              + codec.getQualifiedName()
              + ", which generated code cannot create. Make it a concrete top-level or static"
              + " class, with an accessible constructor that has no parameters or checked"
              + " exceptions.");
    }
    if (codedTypes(codec.asType()).noneMatch(coded -> fits(coded, field.type(), codec))) {
      throw Problem.INVALID_CODEC.at(
          field.element(),
          "names the codec "
              + codec.getQualifiedName()
              + ", which is for another type. Implement Codec<"
              + field.type()
              + ">.");
    }
    return ClassName.get(codec);
  }

  private boolean fits(TypeMirror coded, TypeMirror field, TypeElement codec) {
    return codec.getTypeParameters().isEmpty()
        ? types.isSameType(coded, field)
        : types.isSameType(types.erasure(coded), types.erasure(field));
  }

  private boolean isCallable(ExecutableElement constructor) {
    Set<Modifier> modifiers = constructor.getModifiers();
    return constructor.getParameters().isEmpty()
        && declarations.checkedException(constructor).isEmpty()
        && (modifiers.contains(Modifier.PUBLIC)
            || (!modifiers.contains(Modifier.PRIVATE)
                && declarations.samePackage(constructor, owner)));
  }

  private Stream<? extends TypeMirror> codedTypes(TypeMirror type) {
    return Mirrors.is(type, Api.CODEC)
        ? ((DeclaredType) type).getTypeArguments().stream()
        : types.directSupertypes(type).stream().flatMap(this::codedTypes);
  }
}
