package dev.colonnade.internal.template;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.TypeSet;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Collects the components and edges of numbered entities, in any order, and sorts them into a
 * {@link Template}. It notes where values lie, and copies them only then.
 */
public final class Assembly {
  /** The components or edges of one type, in the order added. */
  private static final class Entries {
    final IntList owners = new IntList();
    final IntList targets = new IntList();
    final IntList incoming = new IntList();
    final List<@Nullable Column> columns = new ArrayList<>();
    final IntList rows = new IntList();

    // By the entities' numbers.
    final Bits present = new Bits();
    final Bits disabled = new Bits();

    void copy(int entry, Column into, int row) {
      Column column = columns.get(entry);
      if (column != null) {
        into.set(row, column.columns(), rows.get(entry));
      }
    }
  }

  /** A set of types: a smaller set, and one type with a higher id. */
  private static final class Shape {
    final @Nullable Shape smaller;
    final int type;
    @Nullable Shape latestLarger;

    int count;
    int start = -1;
    int placed;
    final List<Cells> components = new ArrayList<>();

    // Of the component that is being copied.
    @Nullable Column values;
    Bits disabled = new Bits();

    Shape(@Nullable Shape smaller, int type) {
      this.smaller = smaller;
      this.type = type;
    }

    /** Types come in ascending order, so only the latest larger set can be met again. */
    Shape with(int added) {
      if (added == type) {
        return this;
      }
      if (latestLarger == null || latestLarger.type != added) {
        latestLarger = new Shape(this, added);
      }
      return latestLarger;
    }
  }

  private final Catalog catalog;
  private final @Nullable Entries[] byType;

  public Assembly(Catalog catalog) {
    this.catalog = catalog;
    byType = new Entries[catalog.typeCount()];
  }

  /** Gives an entity a component, in place of any before. The column is null for a tag. */
  public void add(int entity, int type, @Nullable Column column, int row) {
    Entries entries = entries(type);
    entries.owners.add(entity);
    entries.columns.add(column);
    entries.rows.add(row);
    entries.present.add(entity);
  }

  /** {@return whether an entity has a component, or an edge of a relation} */
  public boolean has(int entity, int type) {
    return entries(type).present.get(entity);
  }

  public void setEnabled(int entity, int type, boolean enabled) {
    entries(type).disabled.set(entity, !enabled);
  }

  /** Adds an edge that is not there yet, and returns how many its relation had. */
  public int link(int source, int target, int type, Column payload, int row) {
    add(source, type, payload, row);
    entries(type).targets.add(target);
    return entries(type).targets.size() - 1;
  }

  /** Makes an edge its target's next. If this is called for one, it must be for all of its type. */
  void arrive(int type, int edge) {
    entries(type).incoming.add(edge);
  }

  /**
   * {@return a template of the entities numbered below a count}
   *
   * @param numberOf gives the number of the entity that a handle names, or a negative one
   * @param finish may change each column once its values have been copied
   */
  public Template build(int count, LongToIntFunction numberOf, Consumer<Column> finish) {
    Shape[] shapes = shapesOf(count);
    int[] positions = new int[count];
    List<Shape> used = place(shapes, positions);
    LongToIntFunction positionOf =
        handle -> {
          int number = numberOf.applyAsInt(handle);
          return number < 0 ? Values.OUTSIDE : positions[number];
        };
    List<Links> relations = new ArrayList<>();
    for (int type = 0; type < byType.length; type++) {
      Entries entries = byType[type];
      if (entries == null || entries.owners.size() == 0) {
        continue;
      }
      if (catalog.is(type, Layout.RELATION)) {
        Column payloads = payloadsOf(type, entries);
        finish.accept(payloads);
        relations.add(
            new Links(
                positionsOf(entries.owners, positions),
                positionsOf(entries.targets, positions),
                entries.incoming.toArray(),
                Values.translated(payloads, positionOf)));
        continue;
      }
      for (Shape shape : distribute(type, entries, shapes, positions)) {
        Column column = Objects.requireNonNull(shape.values);
        finish.accept(column);
        Values values = Values.translated(column, positionOf);
        shape.components.add(new Cells(values, shape.start, Cells.UNSHARED, shape.disabled));
        shape.values = null;
      }
    }
    Group[] groups = used.stream().map(this::groupOf).toArray(Group[]::new);
    return new Template(
        catalog, true, positions, groups, new Values[0], relations.toArray(new Links[0]));
  }

  private Entries entries(int type) {
    Entries entries = byType[type];
    if (entries == null) {
      entries = new Entries();
      byType[type] = entries;
    }
    return entries;
  }

  private Shape[] shapesOf(int count) {
    Shape[] shapes = new Shape[count];
    Arrays.fill(shapes, new Shape(null, -1));
    for (int type = 0; type < byType.length; type++) {
      Entries entries = byType[type];
      for (int i = 0; entries != null && i < entries.owners.size(); i++) {
        int entity = entries.owners.get(i);
        shapes[entity] = shapes[entity].with(type);
      }
    }
    return shapes;
  }

  /**
   * Gives each entity its position, and returns the shapes in the order of their first entities.
   */
  private static List<Shape> place(Shape[] shapes, int[] positions) {
    for (Shape shape : shapes) {
      shape.count++;
    }
    List<Shape> used = new ArrayList<>();
    int end = 0;
    for (int entity = 0; entity < shapes.length; entity++) {
      Shape shape = shapes[entity];
      if (shape.start < 0) {
        shape.start = end;
        end += shape.count;
        used.add(shape);
      }
      positions[entity] = shape.start + shape.placed++;
    }
    return used;
  }

  /** Copies a component into a new column for each shape that has it, and returns those shapes. */
  private List<Shape> distribute(int type, Entries entries, Shape[] shapes, int[] positions) {
    List<Shape> owners = new ArrayList<>();
    for (int i = 0; i < entries.owners.size(); i++) {
      int entity = entries.owners.get(i);
      Shape shape = shapes[entity];
      if (shape.values == null) {
        shape.values = new Column(catalog.layout(type), shape.count);
        shape.disabled = new Bits();
        owners.add(shape);
      }
      int row = positions[entity] - shape.start;
      entries.copy(i, shape.values, row);
      shape.disabled.set(row, entries.disabled.get(entity));
    }
    return owners;
  }

  private Column payloadsOf(int type, Entries entries) {
    Column payloads = new Column(catalog.layout(type), entries.owners.size());
    for (int edge = 0; edge < entries.owners.size(); edge++) {
      entries.copy(edge, payloads, edge);
    }
    return payloads;
  }

  private Group groupOf(Shape shape) {
    List<Layout<?>> layouts = new ArrayList<>();
    for (Shape part = shape; part.smaller != null; part = part.smaller) {
      layouts.add(0, catalog.layout(part.type));
    }
    TypeSet types = new TypeSet(layouts.toArray(new Layout<?>[0]));
    return new Group(
        types, shape.start, shape.start + shape.count, shape.components.toArray(new Cells[0]));
  }

  private static int[] positionsOf(IntList numbers, int[] positions) {
    int[] found = new int[numbers.size()];
    Arrays.setAll(found, i -> positions[numbers.get(i)]);
    return found;
  }
}
