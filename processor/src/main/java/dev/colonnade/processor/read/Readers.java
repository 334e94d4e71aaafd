package dev.colonnade.processor.read;

import dev.colonnade.processor.model.BundleModel;
import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.SchemaModel;
import dev.colonnade.processor.model.SystemsModel;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * Reads declarations during one round, after which the compiler's elements are stale. Each method
 * returns a valid model or throws a {@link Rejection}.
 */
public final class Readers {
  private final RecordReader records;
  private final BundleReader bundles;
  private final SchemaReader schemas;
  private final QueryReader queries;
  private final SystemReader systems;

  /** Starts a round. */
  public Readers(
      Elements elements, Types types, SourceVersion level, Catalog catalog, SourceFiles files) {
    Declarations declarations = new Declarations(elements, types, level, files);
    records = new RecordReader(elements, types, catalog, declarations);
    bundles = new BundleReader(types, declarations, records);
    schemas = new SchemaReader(catalog, declarations, records, bundles);
    BindingReader bindings = new BindingReader(catalog, declarations, records);
    FilterReader filters = new FilterReader(declarations, records);
    queries = new QueryReader(elements, types, declarations, bindings, filters);
    systems = new SystemReader(catalog, declarations, bindings, filters, queries);
  }

  /** Reads a component, singleton, relation or event. */
  public RecordModel record(TypeElement type) {
    return records.read(type);
  }

  /** Reads a bundle. */
  public BundleModel bundle(TypeElement type) {
    return bundles.read(type);
  }

  /** Reads a schema. */
  public SchemaModel schema(TypeElement type) {
    return schemas.read(type);
  }

  /** Reads a query. */
  public QueryModel query(TypeElement type) {
    return queries.read(type);
  }

  /** Reads the systems of a class. */
  public SystemsModel systems(TypeElement type) {
    return systems.read(type);
  }

  /** Checks where the annotations on a type and its members stand. */
  public void checkPlacement(TypeElement type) {
    Placement.check(type);
  }
}
