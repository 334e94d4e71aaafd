package dev.colonnade.processor.read;

import java.lang.reflect.Field;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** What only source files show, and so only a compiler that offers their syntax trees. */
public interface SourceFiles {
  /** The files of a compilation. */
  static SourceFiles of(ProcessingEnvironment environment) {
    boolean isJavac = Compilers.isFromJavac(environment.getElementUtils());
    return javacBehind(environment)
        .map(javac -> JavacSourceFiles.watch(javac))
        .orElse(type -> isJavac);
  }

  /** Whether javac might warn of each use of a top-level type, for a file of another name. */
  boolean mayBeAuxiliary(TypeElement type);

  /** Reports annotations in the local and anonymous classes of a root element's file. */
  default void refuseLocalAnnotations(Element root) {}

  // Gradle's wrapper holds the compiler's environment in a field.
  private static Optional<ProcessingEnvironment> javacBehind(ProcessingEnvironment environment) {
    if (Compilers.isFromJavac(environment)) {
      return Optional.of(environment);
    }
    for (Field field : environment.getClass().getDeclaredFields()) {
      try {
        if (field.getType() == ProcessingEnvironment.class
            && field.trySetAccessible()
            && field.get(environment) instanceof ProcessingEnvironment inner
            && Compilers.isFromJavac(inner)) {
          return Optional.of(inner);
        }
      } catch (IllegalAccessException refused) {
        return Optional.empty();
      }
    }
    return Optional.empty();
  }
}
