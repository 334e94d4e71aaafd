package dev.colonnade.internal.persist;

import dev.colonnade.internal.persist.format.Encoder;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.IntList;
import java.io.IOException;
import java.util.List;

/** Writes a relation's edges, numbered in the order of their sources' rows. */
final class EdgeWriter {
  private final ValueWriter values;
  private final IntList listed = new IntList();
  private final IntList numbers = new IntList();

  EdgeWriter(ValueWriter values) {
    this.values = values;
  }

  void write(Edges edges, List<Section> sections, Encoder out) throws IOException {
    listed.clear();
    for (Section section : sections) {
      if (section.has(edges.type())) {
        for (Table table : section.tables()) {
          writeDegrees(edges, table, out);
        }
      }
    }
    for (int i = 0; i < listed.size(); i++) {
      out.writeInt(Handles.index(edges.target(listed.get(i))));
    }
    writeIncomingOrder(edges, out);
    Column payload = edges.payload();
    for (int field = 0; field < payload.layout().columns().size(); field++) {
      for (int i = 0; i < listed.size(); i++) {
        values.write(payload, field, listed.get(i), 1, out);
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
    int[] numberOf = numbers.resize(edges.payload().capacity());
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
