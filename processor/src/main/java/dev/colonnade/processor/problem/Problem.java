package dev.colonnade.processor.problem;

import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Element;

/** Every kind of compile error. Each has a stable tag, which docs/compile-errors.md explains. */
public enum Problem {
  WRONG_KIND,
  CONFLICTING_ANNOTATIONS,
  MISPLACED_ANNOTATION,
  GENERIC_TYPE,
  INACCESSIBLE,
  UNRESOLVED_TYPE,
  NOT_PROCESSED,
  VERSION_MISMATCH,
  TYPE_NAME_TAKEN,
  NAME_CLASH,
  INVALID_NAME,
  NULLABILITY,
  TOO_LARGE,
  CANNOT_WRITE,
  NO_FIELDS,
  RECURSIVE_TYPE,
  CANNOT_FLATTEN,
  EMPTY_ENUM,
  INVALID_DEFAULT,
  INVALID_CODEC,
  FORMER_NAME_TAKEN,
  INVALID_KEY,
  BUNDLE_FIELD,
  DUPLICATE_COMPONENT,
  SCHEMA_ENTRY,
  DUPLICATE_NAME,
  FILTER_ENTRY,
  NEVER_MATCHES,
  QUERY_METHOD,
  SYSTEM_METHOD,
  SYSTEM_PARAMETER,
  BATCH_SYSTEM,
  PARALLEL_WORLD,
  PARALLEL_SINGLETON,
  PARALLEL_WRITING_QUERY,
  PARALLEL_READ_WRITE;

  /** The tag that starts the message, such as {@code colonnade:wrong-kind}. */
  public String tag() {
    return "colonnade:" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** A user's text for a message, without what would break its line or control a terminal. */
  public static String printable(String text) {
    return text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
  }

  /** The whole text of an error. */
  public String tagged(String message) {
    return "[" + tag() + "] " + message;
  }

  /** Rejects an element. The message goes on from the element's name. */
  public Rejection at(Element element, String message) {
    return at(Site.of(element), message);
  }

  /** Rejects a place in the source. The message goes on from its element's name. */
  public Rejection at(Site site, String message) {
    String text = tagged(site.name() + " " + message);
    return new Rejection(List.of(new Complaint(this, site, text)));
  }
}
