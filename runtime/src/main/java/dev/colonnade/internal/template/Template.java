package dev.colonnade.internal.template;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Entities without handles. Immutable, and so shared by threads and worlds.
 *
 * <p>An entity has a <em>number</em>, its place in the order that users see, and a
 * <em>position</em>, which counts the rows of one group after another. Edges and entity fields hold
 * positions.
 *
 * <pre>
 *   number      0  1  2          groups    {Hull, Name}  {ChildOf, Gun}
 *   position    0  2  1          position       0            1   2
 * </pre>
 */
public final class Template {
  /** The schema in which it was made. */
  public final Catalog catalog;

  public final Group[] groups;

  /** For each shared type of a save, its values in the order that they came into use. */
  final Values[] pools;

  public final Links[] relations;

  /** By number. It is empty for a load, whose entities keep their handles. */
  final int[] positions;

  /** Whether any entity has a shared component, so that its values decide its table. */
  final boolean shares;

  /** Its one entity, if that needs only its values copied, as a bundle does; or else null. */
  public final @Nullable LoneRow loneRow;

  // Each world has a catalog of its own, which stands for it here without keeping it alive.
  private final @Nullable Catalog home;

  /**
   * Creates a template.
   *
   * @param isFromWorld whether handles that name none of its entities are those of the catalog's
   *     world
   */
  public Template(
      Catalog catalog,
      boolean isFromWorld,
      int[] positions,
      Group[] groups,
      Values[] pools,
      Links[] relations) {
    this.catalog = catalog;
    this.positions = positions;
    this.groups = groups;
    this.pools = pools;
    this.relations = relations;
    home = isFromWorld ? catalog : null;
    boolean any = false;
    for (Group group : groups) {
      any |= group.shared.length > 0;
    }
    shares = any;
    boolean isLone = positions.length == 1 && relations.length == 0 && groups[0].isPlain();
    loneRow = isLone ? new LoneRow(groups[0]) : null;
  }

  public int size() {
    return positions.length;
  }

  /** Throws unless a schema has every type. */
  public void requireTypesIn(Catalog other) {
    if (other != catalog) {
      for (Group group : groups) {
        for (Layout<?> layout : group.types.layouts) {
          other.idOf(layout, "The prefab");
        }
      }
    }
  }

  /** {@return which handles of other entities an instance keeps in a world} */
  public Values.Kept keptIn(Catalog world) {
    return world == home ? Values.Kept.ALL : Values.Kept.GIVEN;
  }

  /** {@return a copy whose first entity has the value in row 0 of a column, or for null none} */
  public Template changingFirst(Layout<?> component, @Nullable Column value) {
    int first = positions[0];
    List<Group> split = new ArrayList<>(groups.length + 2);
    for (Group group : groups) {
      if (first < group.start || first >= group.end) {
        split.add(group);
        continue;
      }
      if (first > group.start) {
        split.add(group.range(group.start, first));
      }
      split.add(group.changing(first, component, value, catalog));
      if (first + 1 < group.end) {
        split.add(group.range(first + 1, group.end));
      }
    }
    return new Template(
        catalog, home != null, positions, split.toArray(new Group[0]), pools, relations);
  }
}
