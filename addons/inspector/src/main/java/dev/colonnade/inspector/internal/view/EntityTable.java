package dev.colonnade.inspector.internal.view;

import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.inspector.internal.data.Filter;
import dev.colonnade.inspector.internal.data.Labels;
import dev.colonnade.inspector.internal.data.Selector;
import dev.colonnade.inspector.internal.data.Texts;
import dev.colonnade.inspector.internal.data.Types;
import dev.colonnade.inspector.internal.http.Request;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A page of the entities that match a filter, with their values. */
public final class EntityTable {
  private static final int USUAL_ROWS = 50;
  private static final int MOST_ROWS = 200;
  private static final int MOST_COLUMNS = 40;
  private static final int MOST_CHARACTERS = 200;

  /** Its rows were chosen and read in one frame, so they are in order and all alive. */
  public record Page(int total, int offset, List<String> columns, List<Row> rows) {}

  record Row(
      String id,
      @Nullable String label,
      List<String> types,
      List<String> disabled,
      List<@Nullable String> cells) {}

  private final Types types;
  private final DynamicWorld door;
  private final Selector selector;
  private final Labels labels;

  public EntityTable(Types types, Selector selector, Labels labels) {
    this.types = types;
    this.selector = selector;
    this.labels = labels;
    door = types.door;
  }

  public Page page(Request request) {
    Filter filter = new Filter(request, types);
    DynamicField sort = request.find("sort") == null ? null : types.column(request.text("sort"));
    if (sort != null) {
      filter.with.add(sort.type());
    }
    int limit = (int) Math.max(1, Math.min(MOST_ROWS, request.number("limit", USUAL_ROWS)));
    selector.select(filter);
    int total = selector.matches().size();
    int offset = request.offset(total, limit);
    boolean descending = request.flag("descending");
    List<Entity> entities =
        selector.rank(sort, descending, offset, Math.min(total, offset + limit));

    Set<DynamicType> shown = new LinkedHashSet<>();
    request.all("show").forEach(name -> shown.add(types.component(name)));
    if (shown.isEmpty()) {
      shown.addAll(filter.with);
      shown.addAll(commonTypes(entities));
    }
    List<DynamicField> columns =
        shown.stream()
            .filter(type -> type.kind() == DynamicType.Kind.COMPONENT)
            .flatMap(type -> type.fields().stream())
            .limit(MOST_COLUMNS)
            .toList();
    return new Page(
        total,
        offset,
        columns.stream().map(Types::key).toList(),
        entities.stream().map(entity -> row(entity, columns)).toList());
  }

  /** {@return the types that at least a quarter of some entities have, commonest first} */
  private List<DynamicType> commonTypes(List<Entity> entities) {
    Map<DynamicType, Integer> counts = new TreeMap<>(Comparator.comparing(DynamicType::name));
    for (Entity entity : entities) {
      door.typesOf(entity).forEach(type -> counts.merge(type, 1, Integer::sum));
    }
    return counts.entrySet().stream()
        .filter(count -> 4 * count.getValue() >= entities.size())
        .sorted(Map.Entry.<DynamicType, Integer>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  private Row row(Entity entity, List<DynamicField> columns) {
    List<String> names = new ArrayList<>();
    List<String> disabled = new ArrayList<>();
    for (DynamicType type : door.typesOf(entity)) {
      names.add(type.name());
      if (type.isEnableable() && !door.isEnabled(entity, type)) {
        disabled.add(type.name());
      }
    }
    List<@Nullable String> cells = new ArrayList<>();
    for (DynamicField field : columns) {
      boolean has = door.has(entity, field.type());
      cells.add(has ? Texts.of(door.get(entity, field), MOST_CHARACTERS) : null);
    }
    return new Row(Texts.of(entity), labels.of(entity), names, disabled, cells);
  }
}
