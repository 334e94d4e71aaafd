package dev.colonnade.processor.model;

import java.util.List;
import java.util.stream.Stream;

/** What a query or system asks of an entity, besides the values that it uses. */
public record Filter(List<RecordModel> with, List<RecordModel> without, List<RecordModel> anyOf) {
  /** Every record that it names. */
  public Stream<RecordModel> records() {
    return Stream.of(with, without, anyOf).flatMap(List::stream);
  }
}
