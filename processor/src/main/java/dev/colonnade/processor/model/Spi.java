package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;

/** The names of the runtime's types that only generated code uses. */
public final class Spi {
  /** The version of the contract that generated code is written for. */
  public static final int VERSION = 2;

  public static final ClassName ABSTRACT_BATCH = base("AbstractBatch");
  public static final ClassName ABSTRACT_COMMANDS = base("AbstractCommands");
  public static final ClassName ABSTRACT_QUERY = base("AbstractQuery");
  public static final ClassName ABSTRACT_SNAPSHOT = base("AbstractSnapshot");
  public static final ClassName ABSTRACT_WORLD = base("AbstractWorld");
  public static final ClassName ACCESS = named("Access");
  public static final ClassName BUNDLE_SLOT = named("BundleSlot");
  public static final ClassName CHANGE_SINK = named("ChangeSink");
  public static final ClassName CHECKS = named("Spi");
  public static final ClassName CHILD_OF_LAYOUT = named("ChildOfLayout");
  public static final ClassName CLOCK = named("Clock");
  public static final ClassName CURSOR = named("Cursor");
  public static final ClassName CURSORS = named("Cursors");
  public static final ClassName FIELD = named("Field");
  public static final ClassName FIELD_ORDER = named("FieldOrder");
  public static final ClassName GENERATED_FROM = named("GeneratedFrom");
  public static final ClassName HANDLE_CURSOR = named("HandleCursor");
  public static final ClassName INDEXES = base("Indexes");
  public static final ClassName KEY_INDEX = named("KeyIndex");
  public static final ClassName LAYOUT = named("Layout");
  public static final ClassName QUERY_SPEC = named("QuerySpec");
  public static final ClassName RANDOM_CURSOR = named("RandomCursor");
  public static final ClassName ROW_CURSOR = named("RowCursor");
  public static final ClassName ROW_SOURCE = named("RowSource");
  public static final ClassName SCHEMA_SPEC = named("SchemaSpec");
  public static final ClassName SLOT = named("Slot");
  public static final ClassName SYSTEM_CONTEXT = named("SystemContext");
  public static final ClassName SYSTEM_SPEC = named("SystemSpec");
  public static final ClassName UNWRAPPING = named("Unwrapping");
  public static final ClassName WALK = named("Walk");

  private Spi() {}

  private static ClassName named(String simpleName) {
    return ClassName.get("dev.colonnade.spi", simpleName);
  }

  private static ClassName base(String simpleName) {
    return ClassName.get("dev.colonnade.spi.base", simpleName);
  }
}
