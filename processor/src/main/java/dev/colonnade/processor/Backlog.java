package dev.colonnade.processor;

import dev.colonnade.processor.problem.Complaint;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import dev.colonnade.processor.read.Catalog;
import dev.colonnade.processor.read.EclipseBuilder;
import dev.colonnade.processor.read.Readers;
import dev.colonnade.processor.read.SourceFiles;
import dev.colonnade.processor.write.GeneratedFile;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * The declarations that have not been generated yet, kept by name from round to round.
 *
 * <p>One that is rejected is tried again in each round, since the type it lacks may be on its way.
 * Errors wait until no processor generates anything more, because the first one ends the rounds.
 */
final class Backlog {
  private record Job(Step step, String typeName) {}

  private final ProcessingEnvironment environment;
  private final Catalog catalog;
  private final SourceFiles files;
  private final SpareRound spareRound;
  private final EclipseBuilder eclipse;
  private final Set<Complaint> reported = new HashSet<>();
  private final Set<Job> jobs =
      new TreeSet<>(Comparator.comparing(Job::step).thenComparing(Job::typeName));

  Backlog(ProcessingEnvironment environment) {
    this.environment = environment;
    catalog = new Catalog(environment.getElementUtils());
    files = SourceFiles.of(environment);
    spareRound = new SpareRound(environment);
    eclipse = new EclipseBuilder(environment.getFiler(), catalog);
  }

  void add(Step step, TypeElement type) {
    if (isInCompactSourceFile(type)) {
      report(
          Problem.INACCESSIBLE.at(
              type,
              "is in a compact source file, where generated code cannot reach it. Move it to another file, or put a class declaration around this file's contents."));
    } else if (jobs.add(new Job(step, type.getQualifiedName().toString()))) {
      catalog.plan(type, step.roles());
    }
  }

  // No name stands for the class that such a file declares, or for anything in it.
  private boolean isInCompactSourceFile(TypeElement type) {
    Elements elements = environment.getElementUtils();
    return elements.getPackageOf(type).isUnnamed()
        && elements.getTypeElement(type.getQualifiedName()) == null;
  }

  /**
   * Writes the files of every declaration that is valid by now, or reports those that never will
   * be.
   */
  void advance(RoundEnvironment round) {
    for (TypeElement root : ElementFilter.typesIn(round.getRootElements())) {
      catalog.addRoot(root);
      files.refuseLocalAnnotations(root);
    }
    eclipse.staleSchemas(round).forEach(schema -> add(Step.SCHEMA, schema));
    if (spareRound.begins(round) || round.processingOver()) {
      reportRemaining(round.errorRaised());
    } else {
      attemptAll(true);
    }
  }

  /**
   * Reports why the remaining declarations were rejected.
   *
   * @param cutShort whether an earlier error ended the rounds, so that missing types prove nothing
   */
  private void reportRemaining(boolean cutShort) {
    List<Complaint> complaints = attemptAll(false);
    jobs.clear();
    boolean hasCause =
        cutShort || complaints.stream().anyMatch(each -> each.problem() != Problem.UNRESOLVED_TYPE);
    for (Complaint complaint : complaints) {
      if (!hasCause || complaint.problem() != Problem.UNRESOLVED_TYPE) {
        complaint.report(environment.getMessager());
      }
    }
  }

  private List<Complaint> attemptAll(boolean mayWrite) {
    Elements elements = environment.getElementUtils();
    Readers readers =
        new Readers(
            elements, environment.getTypeUtils(), environment.getSourceVersion(), catalog, files);
    Set<Complaint> complaints = new LinkedHashSet<>();
    Step latestWriter = null;
    TypeElement rejected = null;
    for (Job job : List.copyOf(jobs)) {
      if (latestWriter != null && job.step().waitsFor(latestWriter)) {
        break;
      }
      TypeElement type = elements.getTypeElement(job.typeName());
      // Null for a name that two modules of one compilation declare, or that the compiler refused.
      if (type == null) {
        continue;
      }
      try {
        List<GeneratedFile> output = job.step().run(type, readers);
        catalog.claim(type, output.stream().map(GeneratedFile::name).toList());
        jobs.remove(job);
        for (GeneratedFile file : output) {
          if (mayWrite && write(type, file)) {
            latestWriter = job.step();
          }
        }
      } catch (Rejection rejection) {
        complaints.addAll(rejection.complaints());
        rejected = type;
      }
    }
    if (mayWrite && latestWriter == null && rejected != null) {
      spareRound.request(rejected);
    }
    return List.copyOf(complaints);
  }

  /** Returns false for a file that is up to date, and so brings no further round. */
  private boolean write(TypeElement origin, GeneratedFile file) {
    String name = file.name().canonicalName();
    try (Writer writer =
        environment.getFiler().createSourceFile(name, eclipse.originsFor(origin)).openWriter()) {
      writer.write(file.text());
    } catch (IOException failure) {
      if (eclipse.wroteEarlier(failure)) {
        return false;
      }
      report(
          Problem.CANNOT_WRITE.at(
              origin,
              "needs a generated type "
                  + name
                  + ", which could not be written: "
                  + failure.getMessage()
                  + ". Keep generated sources out of the compiler's input, and their folder"
                  + " writable."));
    }
    return true;
  }

  private void report(Rejection rejection) {
    rejection.complaints().stream()
        .filter(reported::add)
        .forEach(complaint -> complaint.report(environment.getMessager()));
  }
}
