package dev.colonnade.internal.persist.load;

import dev.colonnade.FieldKind;
import dev.colonnade.Time;
import dev.colonnade.internal.persist.format.Decoder;
import dev.colonnade.internal.persist.format.Format;
import dev.colonnade.internal.persist.format.SavedType;
import dev.colonnade.internal.persist.format.SavedType.Form;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Times;
import dev.colonnade.internal.template.Cells;
import dev.colonnade.internal.util.Bits;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * All that one save holds, read from its header to its last block and checked against no schema.
 */
final class SavedWorld {
  final Time time;
  final List<SavedRows> singletons = new ArrayList<>();
  final List<SavedTable> tables = new ArrayList<>();
  final SavedSlots slots;
  final List<SavedEdges> relations = new ArrayList<>();
  private final Decoder in;
  private final List<SavedType> types;
  private final Map<SavedType, Pool> pools = new HashMap<>();

  private record Pool(SavedRows values, Set<Integer> used) {}

  SavedWorld(InputStream stream) throws IOException {
    in = Decoder.open(stream);
    types = SavedType.readAll(in);
    time = readTime(in);
    for (SavedType type : types) {
      if (type.form == Form.SINGLETON) {
        singletons.add(SavedRows.read(in, type, 1));
      } else if (type.form == Form.SHARED) {
        int count = in.readInt("the number of shared values", 1, Handles.MAX_SLOTS);
        pools.put(type, new Pool(SavedRows.read(in, type, count), new HashSet<>()));
      }
    }
    for (int left = in.readCount("the number of tables"); left > 0; left--) {
      tables.add(readTable());
    }
    slots = SavedSlots.read(in, tables);
    EdgeReader edges = new EdgeReader(in, tables, slots);
    for (SavedType type : types) {
      if (type.form == Form.RELATION) {
        relations.add(edges.read(type));
      } else if (type.form == Form.SHARED) {
        requireAllUsed(pool(type));
      }
    }
    in.finish();
  }

  private SavedTable readTable() throws IOException {
    int rows = in.readInt("the number of a table's rows", 1, Handles.MAX_SLOTS);
    long[] handles = (long[]) in.readArray(FieldKind.ENTITY, rows);
    SavedTable table = new SavedTable(handles, new ArrayList<>(), new ArrayList<>());
    int previous = -1;
    for (int left = in.readInt("the number of a table's types", 0, types.size());
        left > 0;
        left--) {
      previous = in.readInt("the next type of a table", previous + 1, types.size() - 1);
      SavedType type = types.get(previous);
      switch (type.form) {
        case COMPONENT, SHARED -> table.components().add(readComponent(type, rows));
        case RELATION -> table.relations().add(type);
        case SINGLETON -> throw Format.damaged("a table has the singleton " + type.name);
      }
    }
    return table;
  }

  private SavedTable.Member readComponent(SavedType type, int rows) throws IOException {
    if (type.form == Form.COMPONENT) {
      SavedRows values = SavedRows.read(in, type, rows);
      return new SavedTable.Member(values, Cells.UNSHARED, readDisabled(type, rows));
    }
    Pool pool = pool(type);
    int row = in.readInt("a table's shared value", 0, pool.values().count() - 1);
    pool.used().add(row);
    return new SavedTable.Member(pool.values(), row, readDisabled(type, rows));
  }

  private Bits readDisabled(SavedType type, int rows) throws IOException {
    Bits disabled = new Bits();
    for (int word = 0; type.enableable && word < Format.words(rows); word++) {
      for (long rest = in.readLong(); rest != 0; rest &= rest - 1) {
        int row = (word << 6) + Long.numberOfTrailingZeros(rest);
        if (row >= rows) {
          throw Format.damaged(type.name + " is disabled in a row that its table lacks");
        }
        disabled.set(row, true);
      }
    }
    return disabled;
  }

  private Pool pool(SavedType type) {
    return Objects.requireNonNull(pools.get(type));
  }

  /** A value without fields takes no bytes, so only its use justifies the memory that it gets. */
  private static void requireAllUsed(Pool pool) throws IOException {
    if (pool.used().size() < pool.values().count()) {
      throw Format.damaged("no table has one of the values of " + pool.values().type().name);
    }
  }

  private static Time readTime(Decoder in) throws IOException {
    Time time =
        new Time(
            Float.intBitsToFloat(in.readInt()),
            Double.longBitsToDouble(in.readLong()),
            in.readLong());
    if (!Times.isPossible(time)) {
      throw Format.damaged("no world can have its " + time);
    }
    return time;
  }
}
