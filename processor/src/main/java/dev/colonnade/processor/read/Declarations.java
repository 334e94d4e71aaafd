package dev.colonnade.processor.read;

import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Site;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** The checks that all kinds of declaration share. */
final class Declarations {
  private final Elements elements;
  private final Types types;
  private final SourceVersion level;
  private final SourceFiles files;

  Declarations(Elements elements, Types types, SourceVersion level, SourceFiles files) {
    this.level = level;
    this.files = files;
    this.elements = elements;
    this.types = types;
  }

  /** What a type is annotated to be, if anything. */
  static Optional<Mark> kindOf(TypeElement type) {
    List<Mark> marks =
        Arrays.stream(Mark.values()).filter(mark -> mark.isKind() && mark.isOn(type)).toList();
    if (marks.size() > 1) {
      throw Problem.CONFLICTING_ANNOTATIONS.at(
          type,
          "is both a "
              + marks.get(0)
              + " and a "
              + marks.get(1)
              + ". Keep one, and declare another type for the other.");
    }
    return marks.stream().findFirst();
  }

  /** Checks that an annotated type has the right shape, and returns the annotation. */
  Annotation require(TypeElement type, ElementKind kind) {
    Mark mark = kindOf(type).orElseThrow();
    if (kind == ElementKind.RECORD ? !Records.isRecord(type) : type.getKind() != kind) {
      throw Problem.WRONG_KIND.at(type, "cannot be a " + mark + ". " + remedy(type, kind));
    }
    // javac says this itself of a Java record.
    if (KotlinRecords.isStub(type) && level.compareTo(SourceVersion.RELEASE_17) < 0) {
      throw Problem.VERSION_MISMATCH.at(
          type,
          "is compiled for Java "
              + level.name().replace("RELEASE_", "")
              + ", but Colonnade needs 17 or later. Raise the Java release and Kotlin's jvmTarget.");
    }
    if (!type.getTypeParameters().isEmpty()) {
      throw Problem.GENERIC_TYPE.at(
          type, "is a " + mark + ", so it cannot have type parameters. Use concrete types.");
    }
    requireNotPrivate(type);
    return mark.on(type).orElseThrow();
  }

  private static String remedy(TypeElement type, ElementKind kind) {
    if (kind != ElementKind.RECORD) {
      return "Declare it as an interface.";
    }
    return Kotlin.declares(type) ? KotlinRecords.remedy(type) : "Declare it as a record.";
  }

  void requireNotPrivate(TypeElement type) {
    if (isPrivate(type)) {
      throw Problem.INACCESSIBLE.at(
          type,
          "is private, or inside a private type, where generated code cannot reach it. Remove"
              + " 'private'.");
    }
  }

  /** Checks that the code generated for {@code owner} can name a type. */
  void requireAccessible(TypeElement type, TypeElement owner, Site use) {
    String remedy;
    if (isPrivate(type)) {
      remedy = "Remove 'private' from it and the types around it.";
    } else if (!Mirrors.isPublic(type) && !samePackage(type, owner)) {
      remedy = "Make it and the types around it public.";
    } else if (!isExported(type, owner)) {
      remedy = "Export its package.";
    } else {
      return;
    }
    throw Problem.INACCESSIBLE.at(
        use,
        "needs "
            + type.getQualifiedName()
            + ", which the code generated for "
            + owner.getQualifiedName()
            + " cannot reach. "
            + remedy);
  }

  /** Whether the code generated for {@code owner} can name a type, and get no warning for it. */
  boolean canNameQuietly(TypeElement type, TypeElement owner) {
    ModuleElement module = elements.getModuleOf(owner);
    return !isPrivate(type)
        && (Mirrors.isPublic(type) || samePackage(type, owner))
        && isExported(type, owner)
        && (module == null
            || module.isUnnamed()
            || elements.getTypeElement(module, type.getQualifiedName()) != null)
        && !mayBeAuxiliary(Mirrors.topLevel(type));
  }

  private boolean mayBeAuxiliary(TypeElement topLevel) {
    return !Mirrors.isPublic(topLevel) && files.mayBeAuxiliary(topLevel);
  }

  boolean samePackage(Element one, Element other) {
    return elements
        .getPackageOf(one)
        .getQualifiedName()
        .contentEquals(elements.getPackageOf(other).getQualifiedName());
  }

  /** The first checked exception that a method or constructor declares. */
  Optional<TypeMirror> checkedException(ExecutableElement method) {
    for (TypeMirror thrown : method.getThrownTypes()) {
      if (thrown.getKind() == TypeKind.ERROR) {
        throw Mirrors.unresolved(Site.of(method), thrown);
      }
      if (!isA(thrown, RuntimeException.class) && !isA(thrown, Error.class)) {
        return Optional.of(thrown);
      }
    }
    return Optional.empty();
  }

  private boolean isA(TypeMirror type, Class<?> parent) {
    return types.isSubtype(type, elements.getTypeElement(parent.getName()).asType());
  }

  private static boolean isPrivate(TypeElement type) {
    return Mirrors.andEnclosing(type)
        .anyMatch(each -> each.getModifiers().contains(Modifier.PRIVATE));
  }

  private boolean isExported(TypeElement type, TypeElement owner) {
    ModuleElement home = elements.getModuleOf(type);
    ModuleElement reader = elements.getModuleOf(owner);
    if (home == null
        || reader == null
        || home.isUnnamed()
        || reader.isUnnamed()
        || home.equals(reader)) {
      return true;
    }
    return elements.isAutomaticModule(home)
        || ElementFilter.exportsIn(home.getDirectives()).stream()
            .filter(export -> samePackage(export.getPackage(), type))
            .anyMatch(
                export ->
                    export.getTargetModules() == null
                        || export.getTargetModules().contains(reader));
  }
}
