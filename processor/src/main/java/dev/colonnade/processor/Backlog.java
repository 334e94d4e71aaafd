package dev.colonnade.processor;

import dev.colonnade.processor.problem.Complaint;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import dev.colonnade.processor.read.Catalog;
import dev.colonnade.processor.read.Readers;
import dev.colonnade.processor.write.GeneratedFile;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * The declarations that have not been generated yet, kept by name from round to round.
 *
 * <p>One that is rejected is tried again in each round, since the type it lacks may be on its way.
 * Errors wait for the last round: the first one would stop the compiler before the valid
 * declarations had their code, and bury itself under errors about missing types.
 */
final class Backlog {
  private record Job(Step step, String typeName) {}

  private final ProcessingEnvironment environment;
  private final Catalog catalog;
  private final Set<Job> jobs =
      new TreeSet<>(Comparator.comparing(Job::step).thenComparing(Job::typeName));

  Backlog(ProcessingEnvironment environment) {
    this.environment = environment;
    catalog = new Catalog(environment.getElementUtils());
  }

  void add(Step step, TypeElement type) {
    if (jobs.add(new Job(step, type.getQualifiedName().toString()))) {
      catalog.plan(type, step.roles());
    }
  }

  /** Writes the files of every declaration that is valid by now. */
  void generate() {
    attemptAll(true);
  }

  /**
   * Reports why the remaining declarations were rejected.
   *
   * @param cutShort whether an earlier error ended the rounds, so that missing types prove nothing
   */
  void report(boolean cutShort) {
    List<Complaint> complaints = attemptAll(false);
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
    Readers readers = new Readers(elements, environment.getTypeUtils(), catalog);
    Set<Complaint> complaints = new LinkedHashSet<>();
    Step latestWriter = null;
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
        List<GeneratedFile> files = job.step().run(type, readers);
        catalog.claim(type, files.stream().map(GeneratedFile::name).toList());
        jobs.remove(job);
        if (mayWrite && !files.isEmpty()) {
          files.forEach(file -> write(type, file));
          latestWriter = job.step();
        }
      } catch (Rejection rejection) {
        complaints.addAll(rejection.complaints());
      }
    }
    return List.copyOf(complaints);
  }

  private void write(TypeElement origin, GeneratedFile file) {
    String name = file.name().canonicalName();
    try (Writer writer = environment.getFiler().createSourceFile(name, origin).openWriter()) {
      writer.write(file.text());
    } catch (IOException failure) {
      Problem.CANNOT_WRITE
          .at(
              origin,
              "needs a generated type "
                  + name
                  + ", which could not be written: "
                  + failure.getMessage()
                  + ". Keep generated sources out of the compiler's input, and their folder"
                  + " writable.")
          .complaints()
          .forEach(complaint -> complaint.report(environment.getMessager()));
    }
  }
}
