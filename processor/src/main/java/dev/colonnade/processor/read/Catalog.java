package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Spi;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import dev.colonnade.processor.problem.Site;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Knows which types are generated, or will be in this compilation. It outlives the rounds. */
public final class Catalog {
  /** Where a generated type comes from. */
  record Origin(TypeElement source, Role role) {}

  private final Elements elements;
  private final Set<String> roots = new HashSet<>();
  private final Set<ClassName> planned = new HashSet<>();
  private final Map<String, Set<ClassName>> plannedByName = new HashMap<>();
  private final Map<ClassName, ClassName> sourcesOfWritten = new HashMap<>();

  /** Starts with nothing planned. */
  public Catalog(Elements elements) {
    this.elements = elements;
  }

  /** Notes a top-level type of this compilation. */
  public void addRoot(TypeElement type) {
    roots.add(type.getQualifiedName().toString());
  }

  boolean isBeingCompiled(TypeElement type) {
    return roots.contains(ClassName.get(type).topLevelClassName().canonicalName());
  }

  /** Notes the types that a declaration in this compilation may get. */
  public void plan(TypeElement source, List<Role> roles) {
    for (Role role : roles) {
      ClassName name = role.of(ClassName.get(source));
      planned.add(name);
      for (String spelling : List.of(name.simpleName(), name.canonicalName())) {
        plannedByName.computeIfAbsent(spelling, unused -> new HashSet<>()).add(name);
      }
    }
  }

  /** Takes the names of a declaration's files, unless another type has one of them. */
  public void claim(TypeElement source, List<ClassName> names) {
    ClassName owner = ClassName.get(source);
    for (ClassName name : names) {
      ClassName rival = sourcesOfWritten.getOrDefault(name, owner);
      if (!rival.equals(owner)) {
        throw taken(source, name, "the one generated for " + rival);
      }
      TypeElement existing = elements.getTypeElement(name.canonicalName());
      if (existing != null && marker(existing).isEmpty()) {
        throw taken(source, name, "the existing type of that name");
      }
    }
    names.forEach(name -> sourcesOfWritten.put(name, owner));
  }

  /**
   * The planned type that an unresolved one must be. This lets a record's field name a type, such
   * as its own schema's world, that cannot be generated before the record has been read.
   */
  Optional<ClassName> predict(TypeMirror unresolved) {
    Set<ClassName> candidates = plannedByName.getOrDefault(Mirrors.spelling(unresolved), Set.of());
    return candidates.size() == 1 ? candidates.stream().findAny() : Optional.empty();
  }

  Optional<Origin> originOf(TypeElement type, Site use) {
    return marker(type)
        .flatMap(
            marker -> {
              requireVersion(marker, use);
              String label = marker.text("role");
              TypeElement source =
                  marker
                      .readClasses("value", Problem.UNRESOLVED_TYPE, Annotation.ClassLiteral::type)
                      .get(0);
              return Arrays.stream(Role.values())
                  .filter(role -> role.label().equals(label))
                  .findAny()
                  .map(role -> new Origin(source, role));
            });
  }

  /** Rejects the use of a declaration from a jar that lacks its generated code. */
  void requireProcessed(TypeElement source, Role role, Site use) {
    ClassName name = role.of(ClassName.get(source));
    if (planned.contains(name)) {
      return;
    }
    Annotation marker =
        Optional.ofNullable(elements.getTypeElement(name.canonicalName()))
            .flatMap(Catalog::marker)
            .orElseThrow(
                () ->
                    Problem.NOT_PROCESSED.at(
                        use,
                        "uses "
                            + source.getQualifiedName()
                            + ", which was compiled without Colonnade's processor. Add"
                            + " colonnade-processor to the build of the module or jar that declares"
                            + " it."));
    requireVersion(marker, use);
  }

  private static void requireVersion(Annotation marker, Site use) {
    for (int version : marker.values("spi", Integer.class)) {
      if (version > Spi.VERSION) {
        throw Problem.VERSION_MISMATCH.at(
            use,
            "needs "
                + Site.of(marker.element()).name()
                + ", which was generated for SPI version "
                + version
                + ", but this processor writes version "
                + Spi.VERSION
                + ". Upgrade Colonnade, or rebuild the module or jar that contains it with this release.");
      }
    }
  }

  private static Optional<Annotation> marker(TypeElement type) {
    return Annotation.find(type, Spi.GENERATED_FROM.canonicalName());
  }

  private static Rejection taken(TypeElement source, ClassName name, String rival) {
    return Problem.TYPE_NAME_TAKEN.at(
        source,
        "needs a generated type "
            + name
            + ", which clashes with "
            + rival
            + ". Rename one, or move it to another package.");
  }
}
