package dev.colonnade.processor.read;

import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Spi;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/**
 * Keeps schemas up to date in Eclipse's incremental builder, and changes nothing elsewhere.
 *
 * <p>The builder compiles the files that name a changed class, in as many passes as that takes. A
 * schema's generated code names all that it depends on, but its declaration may not, and then no
 * annotation of the user's comes up. So the old generated file stands in for the declaration.
 */
public final class EclipseBuilder {
  private static final String PACKAGE = "org.eclipse.jdt.internal.apt.pluggable.";

  private final Catalog catalog;
  private final boolean isRunning;
  private boolean startsPass = true;

  /** Starts before the first round. */
  public EclipseBuilder(Filer filer, Catalog catalog) {
    this.catalog = catalog;
    isRunning = filer.getClass().getName().startsWith(PACKAGE);
  }

  /** The schemas whose old generated code is being compiled again. Call it once in each round. */
  public List<TypeElement> staleSchemas(RoundEnvironment round) {
    boolean mayBeOld = isRunning && startsPass;
    startsPass = round.processingOver();
    return mayBeOld
        ? round.getRootElements().stream().flatMap(EclipseBuilder::schemaOf).toList()
        : List.of();
  }

  /**
   * The originating elements of a type's files. The builder would take a class file for a second
   * origin, and keep the files after their source was gone.
   */
  public Element[] originsFor(TypeElement type) {
    return isRunning && !catalog.isBeingCompiled(type) ? new Element[0] : new Element[] {type};
  }

  /** Whether a file was refused only because an earlier pass of this build has written it. */
  public boolean wroteEarlier(IOException failure) {
    return isRunning && failure instanceof FilerException;
  }

  private static Stream<TypeElement> schemaOf(Element root) {
    return Annotation.find(root, Spi.GENERATED_FROM.canonicalName()).stream()
        .filter(marker -> marker.text("role").equals(Role.PLUMBING.label()))
        .flatMap(marker -> marker.mirror().getElementValues().values().stream())
        .map(AnnotationValue::getValue)
        .filter(DeclaredType.class::isInstance)
        .map(source -> Mirrors.element((DeclaredType) source))
        .filter(Mark.SCHEMA::isOn);
  }
}
