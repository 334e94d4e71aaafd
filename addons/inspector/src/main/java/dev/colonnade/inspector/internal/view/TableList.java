package dev.colonnade.inspector.internal.view;

import dev.colonnade.TableInfo;
import dev.colonnade.World;
import dev.colonnade.inspector.internal.data.Texts;
import dev.colonnade.inspector.internal.http.Request;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;

/** A page of the tables, largest first, and the totals of all. */
public record TableList(int total, long rows, long bytes, int offset, List<Table> tables) {
  private static final int PAGE = 100;
  private static final int MOST_CHARACTERS = 500;

  record Table(List<String> types, String shared, int rows, int capacity, long bytes) {}

  public static TableList of(World world, Request request) {
    ToLongFunction<TableInfo> size =
        "bytes".equals(request.find("sort")) ? TableInfo::bytes : TableInfo::rows;
    List<TableInfo> all = world.tables();
    int offset = request.offset(all.size(), PAGE);
    return new TableList(
        all.size(),
        all.stream().mapToLong(TableInfo::rows).sum(),
        all.stream().mapToLong(TableInfo::bytes).sum(),
        offset,
        all.stream()
            .sorted(Comparator.comparingLong(size).reversed())
            .skip(offset)
            .limit(PAGE)
            .map(TableList::describe)
            .toList());
  }

  private static Table describe(TableInfo table) {
    String shared = Texts.cut(String.join(", ", table.sharedValues()), MOST_CHARACTERS);
    return new Table(table.components(), shared, table.rows(), table.capacity(), table.bytes());
  }
}
