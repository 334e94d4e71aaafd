package dev.colonnade.processor;

import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.read.Mark;
import dev.colonnade.processor.read.Readers;
import dev.colonnade.processor.write.GeneratedFile;
import dev.colonnade.processor.write.Writers;
import java.util.List;
import javax.lang.model.element.TypeElement;

/** What is done for a type, in layers that only depend on those before them. */
enum Step {
  RECORD,
  EVENT,
  BUNDLE,
  SCHEMA,
  QUERY,
  SYSTEMS,
  PLACEMENT,
  KEY_PLACEMENT;

  static Step of(Mark mark) {
    return switch (mark) {
      case COMPONENT, SINGLETON, RELATION -> RECORD;
      case WORLD_EVENT -> EVENT;
      case BUNDLE -> BUNDLE;
      case SCHEMA -> SCHEMA;
      case QUERY -> QUERY;
      case FOR_EACH, RUN -> SYSTEMS;
      case MAYBE, BY_REFERENCE, DEFAULT, SAVE_WITH, TRANSIENT, FORMER_NAME -> PLACEMENT;
      case INDEX_KEY -> KEY_PLACEMENT;
    };
  }

  /**
   * Whether the step must not run in a round in which another one wrote files. Until they are read,
   * their names may resolve to stale classes, or to namesakes from an import on demand.
   */
  boolean waitsFor(Step writer) {
    return (this == QUERY || this == SYSTEMS) && writer != this;
  }

  /** Whether the step is for annotations on any of a type's members. */
  boolean checksPlacement() {
    return this == PLACEMENT || this == KEY_PLACEMENT;
  }

  /** The types that a declaration which needs this step may get. */
  List<Role> roles() {
    return switch (this) {
      case RECORD -> List.of(Role.COLUMNS, Role.VIEW, Role.REF, Role.PLUMBING);
      case EVENT -> List.of(Role.PLUMBING);
      case KEY_PLACEMENT -> List.of(Role.INDEX);
      case SCHEMA -> List.of(Role.CHANGES, Role.COMMANDS, Role.WORLD);
      case QUERY -> List.of(Role.QUERY);
      case SYSTEMS -> List.of(Role.SYSTEMS);
      case BUNDLE, PLACEMENT -> List.of();
    };
  }

  List<GeneratedFile> run(TypeElement type, Readers readers) {
    return switch (this) {
      case RECORD, EVENT -> Writers.write(readers.record(type));
      case SCHEMA -> Writers.write(readers.schema(type));
      case QUERY -> Writers.write(readers.query(type));
      case SYSTEMS -> Writers.write(readers.systems(type));
      case BUNDLE -> {
        readers.bundle(type);
        yield List.of();
      }
      case PLACEMENT, KEY_PLACEMENT -> {
        readers.checkPlacement(type);
        yield List.of();
      }
    };
  }
}
