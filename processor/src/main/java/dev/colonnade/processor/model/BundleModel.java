package dev.colonnade.processor.model;

import java.util.List;
import java.util.stream.Stream;

/** A record of components and other bundles. */
public record BundleModel(SourceType source, List<Part> parts) implements BundleMember {
  /** One field of a bundle. */
  public record Part(String accessor, BundleMember member) {}

  @Override
  public int valueCount() {
    return parts.stream().mapToInt(part -> 1 + part.member().valueCount()).sum();
  }

  @Override
  public Stream<RecordModel> components() {
    return parts.stream().flatMap(part -> part.member().components());
  }
}
