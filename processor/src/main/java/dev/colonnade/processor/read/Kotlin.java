package dev.colonnade.processor.read;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Site;
import java.util.Optional;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** How Kotlin's declarations look from Java, in kapt's stubs and in class files. */
public final class Kotlin {
  private static final ClassName CONTINUATION = ClassName.get("kotlin.coroutines", "Continuation");
  private static final ClassName MISSING_TYPE = ClassName.get("error", "NonExistentClass");
  private static final String ANNOTATION_HOLDER = "$annotations";
  private static final String INTERFACE_BODIES = "DefaultImpls";

  private Kotlin() {}

  /** Whether a member only repeats one that is declared in the type around its own. */
  public static boolean isRepeat(Element member) {
    return member.getEnclosingElement() instanceof TypeElement owner
        && (holdsInterfaceBodies(owner)
            || (isCompanion(owner) && has(member, "kotlin.jvm.JvmStatic")));
  }

  /** Whether a type, or the type that has a member, is written in Kotlin. */
  static boolean declares(Element element) {
    return element instanceof TypeElement
        ? has(element, "kotlin.Metadata")
        : element.getEnclosingElement() != null && declares(element.getEnclosingElement());
  }

  static boolean isNullable(Element element) {
    return has(element, "org.jetbrains.annotations.Nullable") && declares(element);
  }

  static boolean isNonNull(Element element) {
    return has(element, "org.jetbrains.annotations.NotNull") && declares(element);
  }

  static boolean isObject(TypeElement type) {
    return isHeldBy(type, "INSTANCE", type) || isCompanion(type);
  }

  static boolean isCompanion(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer
        && isHeldBy(outer, Mirrors.name(type), type);
  }

  static boolean isSuspending(ExecutableElement method) {
    return declares(method)
        && method.getParameters().stream()
            .anyMatch(each -> Mirrors.is(each.asType(), CONTINUATION));
  }

  /** Whether kapt could not infer the type of an expression body, as when it uses a Ref. */
  static boolean mayReturnUnit(ExecutableElement method) {
    TypeMirror returned = method.getReturnType();
    return declares(method)
        && (Mirrors.is(returned, ClassName.OBJECT) || Mirrors.is(returned, MISSING_TYPE));
  }

  static boolean isSetter(ExecutableElement method) {
    return declares(method)
        && Mirrors.name(method).startsWith("set")
        && method.getParameters().size() == 1;
  }

  /** A method's name without the module's, which Kotlin appends if it is internal. */
  static String sourceName(Element method) {
    String name = Mirrors.name(method);
    int suffix = name.indexOf('$');
    return suffix > 0 && declares(method) && SourceVersion.isName(name.substring(0, suffix))
        ? name.substring(0, suffix)
        : name;
  }

  /** The property, if this is the method that holds the annotations which name no target. */
  static Optional<Site> annotatedProperty(Element member) {
    if (!Mirrors.name(member).endsWith(ANNOTATION_HOLDER)
        || !(member.getEnclosingElement() instanceof TypeElement owner)
        || !declares(owner)) {
      return Optional.empty();
    }
    Element declaring =
        holdsInterfaceBodies(owner) ? requireNonNull(owner.getEnclosingElement()) : owner;
    String name = Mirrors.name(member).replace(ANNOTATION_HOLDER, "");
    return declaring.getEnclosedElements().stream()
        .filter(each -> each.getSimpleName().contentEquals(name))
        .findFirst()
        .map(Site::of)
        .or(() -> Optional.of(Site.of(member)));
  }

  /** Rejects what kapt puts in the place of a type that does not exist yet. */
  static void requireKnown(TypeMirror type, Site use) {
    if (Mirrors.is(type, MISSING_TYPE)) {
      throw Problem.UNRESOLVED_TYPE.at(
          use,
          "uses a type that is missing or not generated yet, and kapt has hidden its name. Set"
              + " kapt's correctErrorTypes to true.");
    }
  }

  static boolean has(Element element, String annotation) {
    return Annotation.find(element, annotation).isPresent();
  }

  private static boolean holdsInterfaceBodies(TypeElement type) {
    return type.getSimpleName().contentEquals(INTERFACE_BODIES)
        && type.getEnclosingElement() instanceof TypeElement outer
        && outer.getKind().isInterface()
        && declares(type);
  }

  private static boolean isHeldBy(TypeElement holder, String name, TypeElement type) {
    return declares(type)
        && ElementFilter.fieldsIn(holder.getEnclosedElements()).stream()
            .anyMatch(
                field ->
                    field.getModifiers().contains(Modifier.STATIC)
                        && field.getSimpleName().contentEquals(name)
                        && Mirrors.is(field.asType(), ClassName.get(type)));
  }
}
