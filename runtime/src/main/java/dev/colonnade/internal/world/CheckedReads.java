package dev.colonnade.internal.world;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.internal.change.Reporter;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.change.TypedHooks;
import dev.colonnade.internal.shadow.Shadows;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.template.Capture;
import dev.colonnade.internal.template.Template;
import dev.colonnade.spi.Access;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.Spi;
import dev.colonnade.spi.Store;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks and answers the reads of a world's values and edges. */
public final class CheckedReads implements Store {
  private final WorldData data;
  private final Entities entities;
  private final EntityIndex index;
  private final Tables tables;
  private final TypedHooks hooks;
  private final Shadows shadows;
  private final Reporter reporter;

  public CheckedReads(StructuralChanges changes) {
    data = changes.data;
    hooks = changes.registry;
    shadows = changes.audience.shadows;
    reporter = changes.reporter;
    entities = data.entities;
    index = data.index;
    tables = data.tables;
  }

  /** {@return the bits of a handle that must be alive for some action} */
  public long alive(Entity entity, String action) {
    data.requireSound();
    long bits = Spi.bits(entity, "entity");
    if (!entities.isAlive(bits)) {
      throw Misuse.dead(bits, action);
    }
    return bits;
  }

  /** {@return a copy of all that would be destroyed with an entity} */
  public Template capture(Entity root) {
    Capture capture = new Capture(data);
    capture.include(alive(root, "capture"));
    capture.includeCascade();
    return capture.toTemplate();
  }

  public Template capture(EntityList listed) {
    data.requireSound();
    Capture capture = new Capture(data);
    for (Entity entity : Objects.requireNonNull(listed, "The list is null.")) {
      if (!capture.include(alive(entity, "capture"))) {
        throw new IllegalArgumentException(
            "Cannot capture: the list holds " + entity + " twice. List each entity once.");
      }
    }
    return capture.toTemplate();
  }

  @Override
  public Clock clock() {
    return data.clock;
  }

  @Override
  public boolean has(long entity, int type) {
    data.requireSound();
    return entities.has(entity, type);
  }

  @Override
  public Object columns(long entity, int type) {
    Object columns = columnsToRead(entity, type);
    // Code from 0.1.0 asks this whether it reads or writes.
    shadows.expose(type, entity);
    return columns;
  }

  /** Is {@link #columns} for a caller that will not write. */
  public Object columnsToRead(long entity, int type) {
    data.requireSound();
    Object columns = entities.columnsInTable(entity, type);
    return columns != null ? columns : findColumns(entity, type);
  }

  private Object findColumns(long entity, int type) {
    // Too long to inline, so that a generated getter stays small enough to be inlined itself.
    switch (0) {
      case 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 76 -> {}
      default -> {}
    }
    Object columns = entities.findColumns(entity, type);
    if (columns == null) {
      throw Misuse.missing(data, entity, type);
    }
    return columns;
  }

  @Override
  public int row(long entity, int type) {
    int row = entities.rowInTable(entity);
    return row >= 0 ? row : findRow(entity, type);
  }

  private int findRow(long entity, int type) {
    // Too long to inline, so that a generated getter stays small enough to be inlined itself.
    switch (0) {
      case 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 76 -> {}
      default -> {}
    }
    return entities.row(entity, type);
  }

  @Override
  public @Nullable Object quickColumns(long entity, int type) {
    return entities.hasTwins() || data.damage != null
        ? null
        : tables.columns(type, index.place(entity));
  }

  @Override
  public @Nullable Object quickColumnsToWrite(long entity, int type) {
    return shadows.watches(type) ? null : quickColumns(entity, type);
  }

  @Override
  public void rekey(long entity, int type) {
    try {
      reporter.reportKeys(entity, type);
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
  }

  @Override
  public int quickRow(long entity) {
    return index.row(entity);
  }

  @Override
  public boolean isEnabled(long entity, int type) {
    data.requireSound();
    if (!entities.has(entity, type)) {
      throw Misuse.missing(data, entity, type);
    }
    return entities.isEnabled(entity, type);
  }

  @Override
  public Object singleton(int type, Access access) {
    data.requireSound();
    if (access.writes()) {
      data.clock.changed();
    }
    return data.singletons.column(type).columns();
  }

  @Override
  public boolean hasEdge(long source, long target, int type) {
    data.requireSound();
    return entities.isAlive(source)
        && entities.isAlive(target)
        && data.relations.of(type).find(source, target) != 0;
  }

  @Override
  public Object edgeColumns(int type) {
    return data.relations.of(type).payload.columns();
  }

  @Override
  public int edgeRow(long source, long target, int type) {
    data.requireSound();
    Misuse.requireAlive(data, source, "use", type);
    Misuse.requireAlive(data, target, "use", type);
    int edge = data.relations.of(type).find(source, target);
    if (edge == 0) {
      String name = data.catalog.layout(type).name();
      throw new IllegalArgumentException(
          String.format(
              "There is no %s edge from %s to %s. Check has%s first, or add one.",
              name, Handles.text(source), Handles.text(target), name));
    }
    return edge;
  }

  @Override
  public EntityList targets(long source, int type, EntityList into) {
    data.requireSound();
    Misuse.requireAlive(data, source, "list the targets of", type);
    return data.relations.of(type).list(source, Edges.OUT, into);
  }

  @Override
  public EntityList sources(long target, int type, EntityList into) {
    data.requireSound();
    Misuse.requireAlive(data, target, "list the sources of", type);
    return data.relations.of(type).list(target, Edges.IN, into);
  }

  @Override
  public TypedHooks hooks() {
    data.requireSound();
    return hooks;
  }
}
