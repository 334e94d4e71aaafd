package dev.colonnade.processor.write;

import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.SchemaModel;
import dev.colonnade.processor.model.SystemsModel;
import dev.colonnade.processor.model.Trait;
import java.util.ArrayList;
import java.util.List;

/** The files that each kind of declaration gets. */
public final class Writers {
  private Writers() {}

  /** The files of a component, singleton, relation or event. */
  public static List<GeneratedFile> write(RecordModel record) {
    List<GeneratedFile> files = new ArrayList<>();
    if (record.hasArrays() && !record.is(Trait.EVENT)) {
      files.add(ColumnsWriter.write(record));
    }
    if (record.hasView()) {
      files.add(new CursorWriter(record).view());
    }
    if (record.hasRef()) {
      files.add(new CursorWriter(record).ref());
    }
    if (record.is(Trait.KEYED)) {
      files.add(new IndexWriter(record).write());
    }
    files.add(new LayoutWriter(record).write());
    return files;
  }

  /** The files of a schema. */
  public static List<GeneratedFile> write(SchemaModel schema) {
    SchemaInterfaceWriter interfaces = new SchemaInterfaceWriter(schema);
    return List.of(
        interfaces.changes(),
        interfaces.commands(),
        interfaces.world(),
        new SchemaWriter(schema).write());
  }

  /** The file of a query. */
  public static List<GeneratedFile> write(QueryModel query) {
    return List.of(new QueryWriter(query).write());
  }

  /** The file of a class that declares systems. */
  public static List<GeneratedFile> write(SystemsModel systems) {
    return List.of(new SystemsWriter(systems).write());
  }
}
