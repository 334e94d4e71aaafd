package dev.colonnade.internal.persist;

import dev.colonnade.FieldKind;
import dev.colonnade.Time;
import dev.colonnade.internal.persist.format.CodecBytes;
import dev.colonnade.internal.persist.format.Encoder;
import dev.colonnade.internal.persist.format.Format;
import dev.colonnade.internal.persist.format.SavedType;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.internal.world.Core;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the body of a save. Its working memory is kept from one call to the next. */
public final class WorldWriter {
  private final Core core;
  private final Catalog catalog;
  private final CodecBytes codecs = new CodecBytes();
  private final ValueWriter values = new ValueWriter(codecs);
  private final EdgeWriter edges = new EdgeWriter(values);
  private final @Nullable SavedType[] descriptions;
  private final LongList free = new LongList();
  private final Bits disabled = new Bits();
  private final BitSet occupied = new BitSet();

  public WorldWriter(Core core) {
    this.core = core;
    catalog = core.engine.catalog;
    descriptions = new SavedType[catalog.typeCount()];
  }

  /** {@return the outline of the settled world, once all of it is known to be saveable} */
  public Outline outline() throws IOException {
    Outline outline = new Outline(core, codecs);
    for (int type : outline.types()) {
      describe(type);
    }
    return outline;
  }

  public void write(Outline outline, Encoder out) throws IOException {
    int[] types = outline.types();
    out.writeInt(types.length);
    for (int type : types) {
      describe(type).write(out);
    }
    Time time = core.singletons.time();
    out.writeFloat(time.delta());
    out.writeDouble(time.elapsed());
    out.writeLong(time.tickCount());
    for (int type : types) {
      if (catalog.is(type, Layout.SINGLETON)) {
        writeFirstRows(type, Collections.singletonList(core.singletons.column(type)), out);
      } else if (catalog.is(type, Layout.SHARED)) {
        out.writeInt(outline.pool(type).values().size());
        writeFirstRows(type, outline.pool(type).values(), out);
      }
    }
    out.writeInt(outline.sections().size());
    for (Section section : outline.sections()) {
      writeSection(section, types, out);
    }
    writeSlots(outline, out);
    for (int type : types) {
      if (catalog.is(type, Layout.RELATION)) {
        edges.write(core.engine.relations.of(type), outline.sections(), out);
      }
    }
  }

  private SavedType describe(int type) {
    SavedType description = descriptions[type];
    if (description == null) {
      ValueWriter.requireSaveable(catalog.layout(type));
      description = SavedType.of(catalog.layout(type));
      descriptions[type] = description;
    }
    return description;
  }

  private void writeFirstRows(int type, List<Column> columns, Encoder out) throws IOException {
    for (int field = 0; field < catalog.layout(type).columns().size(); field++) {
      for (Column column : columns) {
        values.write(column, field, 0, 1, out);
      }
    }
  }

  private void writeSection(Section section, int[] allTypes, Encoder out) throws IOException {
    out.writeInt(section.rows());
    for (Table table : section.tables()) {
      out.writeArray(FieldKind.ENTITY, table.entities(), 0, table.size());
    }
    int[] types = section.types();
    out.writeInt(types.length);
    for (int i = 0; i < types.length; i++) {
      out.writeInt(Arrays.binarySearch(allTypes, types[i]));
      if (catalog.is(types[i], Layout.SHARED)) {
        out.writeInt(section.ranks()[i]);
      } else if (!catalog.is(types[i], Layout.RELATION)) {
        writeColumns(section.tables(), types[i], out);
      }
      if (catalog.is(types[i], Layout.ENABLEABLE)) {
        writeDisabled(section, types[i], out);
      }
    }
  }

  private void writeColumns(List<Table> tables, int type, Encoder out) throws IOException {
    for (int field = 0; field < catalog.layout(type).columns().size(); field++) {
      for (int i = 0; i < tables.size(); i++) {
        values.write(tables.get(i).column(type), field, 0, tables.get(i).size(), out);
      }
    }
  }

  private void writeDisabled(Section section, int type, Encoder out) throws IOException {
    Bits bits = section.tables().get(0).disabled(type);
    if (section.tables().size() > 1) {
      bits = disabled;
      bits.clear(0, Handles.MAX_SLOTS);
      int at = 0;
      for (Table table : section.tables()) {
        bits.include(table.disabled(type), 0, table.size(), at);
        at += table.size();
      }
    }
    for (int word = 0; word < Format.words(section.rows()); word++) {
      out.writeLong(bits.word(word));
    }
  }

  /** Writes the free stack and the retired slots, which a reader's index must have bytes for. */
  private void writeSlots(Outline outline, Encoder out) throws IOException {
    int limit = core.engine.allocator.copyTo(free);
    out.writeInt(free.size());
    out.writeArray(FieldKind.ENTITY, free.array(), 0, free.size());
    int retired = limit - free.size() - core.engine.storage.index().count();
    out.writeInt(retired);
    if (retired > 0) {
      occupied.clear();
      occupy(free.array(), free.size());
      for (Section section : outline.sections()) {
        for (Table table : section.tables()) {
          occupy(table.entities(), table.size());
        }
      }
      int slot = occupied.nextClearBit(0);
      for (; slot < limit; slot = occupied.nextClearBit(slot + 1)) {
        out.writeInt(slot);
      }
    }
  }

  private void occupy(long[] handles, int count) {
    for (int i = 0; i < count; i++) {
      occupied.set(Handles.index(handles[i]));
    }
  }
}
