package dev.colonnade.json.internal;

import com.fasterxml.jackson.core.StreamReadConstraints;

/** What a scene may ask of the reader. The writer keeps within the same. */
public final class Limits {
  /** The size of a file. */
  public static final long BYTES = 256L << 20;

  /** Objects and arrays within each other. */
  public static final int NESTING = 200;

  /** The characters of one string. */
  public static final int STRING_LENGTH = 4_000_000;

  /** The characters of one key. */
  public static final int KEY_LENGTH = 50_000;

  /** The digits of one number. */
  public static final int NUMBER_LENGTH = 1_000;

  /** The entities that a file writes out, and that its entities or one prefab expand to. */
  public static final int ENTITIES = 2_000_000;

  /** The values that those expand to: each component and edge is one, and one for each field. */
  public static final long VALUES = 50_000_000;

  /** The prefabs that a prefab extends, directly or not. */
  public static final int ANCESTORS = 100;

  /** The problems that one exception lists. */
  public static final int PROBLEMS = 1_000;

  /** Those of the limits that Jackson checks as it reads. */
  public static final StreamReadConstraints OF_PARSERS =
      StreamReadConstraints.builder()
          .maxNestingDepth(NESTING)
          .maxStringLength(STRING_LENGTH)
          .maxNameLength(KEY_LENGTH)
          .maxNumberLength(NUMBER_LENGTH)
          .build();

  private Limits() {}
}
