package dev.colonnade.internal.persist;

import dev.colonnade.internal.persist.format.Encoder;
import dev.colonnade.internal.persist.load.StagedWorld;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Relations;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.util.List;

/** The edges of every relation. A save numbers them in the order of their sources' rows. */
final class EdgesPart implements Part {
  private final Catalog catalog;
  private final Relations relations;
  private final IntList listed = new IntList();
  private final IntList numbers = new IntList();

  EdgesPart(WorldData data) {
    catalog = data.catalog;
    relations = data.relations;
  }

  @Override
  public Image newImage(CopiedValues values) {
    Relations copy = new Relations(catalog);
    return new Image(
        () -> copy.copyFrom(relations),
        () -> relations.copyFrom(copy),
        other -> other.relations.copyFrom(copy),
        copy::bytes);
  }

  @Override
  public void write(Outline outline, Encoder out) throws IOException {
    for (int type : outline.types) {
      if (catalog.is(type, Layout.RELATION)) {
        writeRelation(relations.of(type), outline.sections, out);
      }
    }
  }

  @Override
  public void reset(StagedWorld staged) {
    relations.copyFrom(new Relations(catalog));
  }

  private void writeRelation(Edges edges, List<Section> sections, Encoder out) throws IOException {
    listed.clear();
    for (Section section : sections) {
      if (section.has(edges.type)) {
        for (Table table : section.tables) {
          writeDegrees(edges, table, out);
        }
      }
    }
    for (int i = 0; i < listed.size(); i++) {
      out.writeInt(Handles.index(edges.target(listed.get(i))));
    }
    writeIncomingOrder(edges, out);
    Column payload = edges.payload;
    for (int field = 0; field < payload.layout.columns().size(); field++) {
      for (int i = 0; i < listed.size(); i++) {
        out.writeField(payload, field, listed.get(i), 1);
      }
    }
  }

  private void writeDegrees(Edges edges, Table table, Encoder out) throws IOException {
    long[] sources = table.entities();
    for (int row = 0; row < table.size(); row++) {
      int before = listed.size();
      int edge = edges.first(sources[row], Edges.OUT);
      for (; edge != 0; edge = edges.after(edge, Edges.OUT)) {
        listed.add(edge);
      }
      out.writeInt(listed.size() - before);
    }
  }

  private void writeIncomingOrder(Edges edges, Encoder out) throws IOException {
    int[] numberOf = numbers.resize(edges.payload.capacity());
    for (int i = 0; i < listed.size(); i++) {
      numberOf[listed.get(i)] = i;
    }
    for (int i = 0; i < listed.size(); i++) {
      int edge = listed.get(i);
      if (edge == edges.first(edges.target(edge), Edges.IN)) {
        for (; edge != 0; edge = edges.after(edge, Edges.IN)) {
          out.writeInt(numberOf[edge]);
        }
      }
    }
  }
}
