package dev.colonnade.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;

/** Bounds that keep generated code within what a class file, and a compiler's stack, can hold. */
public final class Limits {
  /** Columns of one record, which one method must bind and another describe. */
  public static final int RECORD_COLUMNS = 512;

  /** Former names in one record, counted for each column that they apply to. */
  public static final int FORMER_NAMES = 2000;

  /** Levels of flattened records, or of bundles. */
  public static final int NESTING = 16;

  /** Levels of included schemas. It also bounds how deep the processor follows any reference. */
  public static final int INCLUSION = 64;

  /** Components plus their fields in one bundle, which one method must unpack. */
  public static final int BUNDLE_VALUES = 1024;

  /** Methods plus filter entries of one query or system. */
  public static final int TERMS = 1000;

  /** Constants of one class: 65,535, less a margin for those that every class has. */
  public static final int CONSTANT_POOL = 64_000;

  /** Bytes of one method: 65,535, less a margin. */
  public static final int METHOD_BYTES = 64_000;

  // The JVM allows 255, of which the receiver, two handles and a sink may need six.
  private static final int PARAMETER_SLOTS = 249;

  private Limits() {}

  /** Whether a method can take one parameter for each column. */
  public static boolean fitParameterList(List<Column> columns) {
    return columns.stream().mapToInt(column -> slots(column.storedType())).sum() <= PARAMETER_SLOTS;
  }

  private static int slots(TypeName type) {
    return type.equals(TypeName.LONG) || type.equals(TypeName.DOUBLE) ? 2 : 1;
  }
}
