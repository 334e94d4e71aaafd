package dev.colonnade.processor.model;

import java.util.stream.Stream;

/** What a bundle's field can hold. */
public sealed interface BundleMember permits RecordModel, BundleModel {
  /** The record. */
  SourceType source();

  /** The number of records and fields within it, at any depth. */
  int valueCount();

  /** The components that it brings, in declaration order. */
  Stream<RecordModel> components();
}
