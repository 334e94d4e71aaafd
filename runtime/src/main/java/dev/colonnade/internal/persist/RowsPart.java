package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.format.Encoder;
import dev.colonnade.internal.persist.format.Format;
import dev.colonnade.internal.persist.load.StagedWorld;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tables: each row's handle, values and enable bits, and the order of the rows. */
final class RowsPart implements Part {
  private final WorldData data;
  private final Catalog catalog;
  private final Bits disabled = new Bits();

  RowsPart(WorldData data) {
    this.data = data;
    catalog = data.catalog;
  }

  @Override
  public Image newImage(CopiedValues values) {
    TableCopies copies = values.tables;
    return new Image(
        copies::capture, copies::restore, other -> copies.lend(other.tables), copies::bytes);
  }

  @Override
  public void write(Outline outline, Encoder out) throws IOException {
    out.writeInt(outline.sections.size());
    for (Section section : outline.sections) {
      writeSection(section, outline.types, out);
    }
  }

  @Override
  public @Nullable Difference diff(Outline here, Outline there) {
    Difference found = compareRowOrder(here.handles(), there.handles());
    return found != null ? found : compareSharedOrder(here.sections, there.sections);
  }

  @Override
  public void reset(StagedWorld staged) {
    data.tables.reset(Collections.emptyList());
  }

  private void writeSection(Section section, int[] allTypes, Encoder out) throws IOException {
    out.writeInt(section.rows);
    for (Table table : section.tables) {
      out.writeArray(FieldKind.ENTITY, table.entities(), 0, table.size());
    }
    int[] types = section.types;
    out.writeInt(types.length);
    for (int i = 0; i < types.length; i++) {
      out.writeInt(Arrays.binarySearch(allTypes, types[i]));
      if (catalog.is(types[i], Layout.SHARED)) {
        out.writeInt(section.ranks[i]);
      } else if (!catalog.is(types[i], Layout.RELATION)) {
        writeColumns(section.tables, types[i], out);
      }
      if (catalog.is(types[i], Layout.ENABLEABLE)) {
        writeDisabled(section, types[i], out);
      }
    }
  }

  private void writeColumns(List<Table> tables, int type, Encoder out) throws IOException {
    for (int field = 0; field < catalog.layout(type).columns().size(); field++) {
      for (int i = 0; i < tables.size(); i++) {
        out.writeField(tables.get(i).column(type), field, 0, tables.get(i).size());
      }
    }
  }

  private void writeDisabled(Section section, int type, Encoder out) throws IOException {
    Bits bits = section.tables.get(0).disabled(type);
    if (section.tables.size() > 1) {
      bits = disabled;
      bits.clear(0, Handles.MAX_SLOTS);
      int at = 0;
      for (Table table : section.tables) {
        bits.include(table.disabled(type), 0, table.size(), at);
        at += table.size();
      }
    }
    for (int word = 0; word < Format.words(section.rows); word++) {
      out.writeLong(bits.word(word));
    }
  }

  private static @Nullable Difference compareRowOrder(long[] ownRows, long[] otherRows) {
    for (int i = 0; i < ownRows.length; i++) {
      if (ownRows[i] != otherRows[i]) {
        int other = i;
        while (otherRows[other] != ownRows[i]) {
          other++;
        }
        return Place.of(ownRows[i]).differs("position in row order", i, other);
      }
    }
    return null;
  }

  /** Values in different archetypes have an order that no walk shows until they meet in one. */
  private @Nullable Difference compareSharedOrder(
      List<Section> ownSections, List<Section> otherSections) {
    for (int i = 0; i < ownSections.size(); i++) {
      Section own = ownSections.get(i);
      int[] others = otherSections.get(i).ranks;
      for (int at = 0; at < others.length; at++) {
        if (own.ranks[at] != others[at]) {
          return Place.of(own.tables.get(0).entities()[0])
              .in(catalog.layout(own.types[at]))
              .differs("position among the shared values", own.ranks[at], others[at]);
        }
      }
    }
    return null;
  }
}
