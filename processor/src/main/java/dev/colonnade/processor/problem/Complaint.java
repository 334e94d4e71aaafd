package dev.colonnade.processor.problem;

import javax.annotation.processing.Messager;
import javax.tools.Diagnostic;

/** One compile error. */
public record Complaint(Problem problem, Site site, String message) {
  /** Shows it to the user. */
  public void report(Messager messager) {
    if (site.annotation() == null) {
      messager.printMessage(Diagnostic.Kind.ERROR, message, site.element());
    } else {
      messager.printMessage(
          Diagnostic.Kind.ERROR, message, site.element(), site.annotation(), site.value());
    }
  }
}
