package dev.colonnade.processor.read;

import java.util.Optional;
import javax.lang.model.element.Element;

/** The annotations that users write. */
public enum Mark {
  COMPONENT("Component"),
  SINGLETON("Singleton"),
  RELATION("Relation"),
  WORLD_EVENT("WorldEvent"),
  BUNDLE("Bundle"),
  SCHEMA("Schema"),
  QUERY("Query"),
  FOR_EACH("ForEach"),
  RUN("Run"),
  MAYBE("Maybe"),
  BY_REFERENCE("ByReference"),
  INDEX_KEY("IndexKey"),
  DEFAULT("Default"),
  SAVE_WITH("SaveWith"),
  TRANSIENT("Transient"),
  FORMER_NAME("FormerName");

  static final String PACKAGE = "dev.colonnade";

  private final String simpleName;
  private final String qualifiedName;

  Mark(String simpleName) {
    this.simpleName = simpleName;
    qualifiedName = PACKAGE + "." + simpleName;
  }

  String simpleName() {
    return simpleName;
  }

  /** The annotation type's name. */
  public String qualifiedName() {
    return qualifiedName;
  }

  /** Whether it makes a record a component, singleton or relation. */
  public boolean isStored() {
    return this == COMPONENT || this == SINGLETON || this == RELATION;
  }

  /** Whether it says what a type is. A type has at most one such annotation. */
  boolean isKind() {
    return isStored() || this == WORLD_EVENT || this == BUNDLE || this == SCHEMA || this == QUERY;
  }

  Optional<Annotation> on(Element element) {
    return Annotation.find(element, qualifiedName);
  }

  boolean isOn(Element element) {
    return on(element).isPresent();
  }

  @Override
  public String toString() {
    return "@" + simpleName;
  }
}
