package dev.colonnade.processor.model;

import java.util.List;

/**
 * A query interface.
 *
 * @param methods its abstract methods, by name
 * @param inheritedNames the simple names of the types and constants that its implementations
 *     inherit
 */
public record QueryModel(
    SourceType source, Filter filter, List<Accessor> methods, List<String> inheritedNames) {
  /** The simple name of the generated class for a run of rows. */
  public static final String BATCH = "Batch";

  /** The simple name of the generated class for a copy of the matches. */
  public static final String SNAPSHOT = "Snapshot";

  /** An abstract method of a query. */
  public record Accessor(String name, Binding binding) {
    /** Whether batches have a method of this name. */
    public boolean isInBatches() {
      return binding instanceof Binding.Value value && value.record().isComponent();
    }
  }

  /** The values that it uses, in the order of their terms. */
  public List<Binding.Value> terms() {
    return Binding.values(methods.stream().map(Accessor::binding)).toList();
  }
}
