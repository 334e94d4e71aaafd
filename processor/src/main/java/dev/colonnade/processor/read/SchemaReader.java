package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.BundleModel;
import dev.colonnade.processor.model.Limits;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SchemaModel;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Reads schemas, gathering the contents of their bundles and included schemas. */
final class SchemaReader {
  private final Catalog catalog;
  private final Declarations declarations;
  private final RecordReader records;
  private final BundleReader bundles;
  private final Memo<Contents> memo = new Memo<>(Contents::new);

  SchemaReader(
      Catalog catalog, Declarations declarations, RecordReader records, BundleReader bundles) {
    this.catalog = catalog;
    this.declarations = declarations;
    this.records = records;
    this.bundles = bundles;
  }

  SchemaModel read(TypeElement type) {
    return memo.get(type).model;
  }

  private static void requireShallow(int levels, Site site) {
    if (levels > Limits.INCLUSION) {
      throw Problem.TOO_LARGE.at(
          site,
          "is part of schemas that include each other more than "
              + Limits.INCLUSION
              + " deep. List their contents directly.");
    }
  }

  /** All that one schema holds. */
  private final class Contents {
    private final TypeElement schema;
    private final Map<ClassName, TypeElement> members = new LinkedHashMap<>();
    private final Set<SourceType> includes = new LinkedHashSet<>();
    private final Set<ClassName> inherited = new HashSet<>();
    private final List<RecordModel> heldRecords = new ArrayList<>();
    private final List<BundleModel> heldBundles = new ArrayList<>();
    private final SchemaModel model;
    private int levels;

    Contents(TypeElement schema) {
      this.schema = schema;
      declarations
          .require(schema, ElementKind.INTERFACE)
          .readClasses("value", Problem.SCHEMA_ENTRY, this::list);
      model =
          new SchemaModel(
              Mirrors.source(schema),
              List.copyOf(includes),
              heldRecords.stream().sorted(Comparator.comparing(RecordModel::name)).toList(),
              heldBundles.stream()
                  .sorted(Comparator.comparing(bundle -> bundle.source().name().canonicalName()))
                  .toList(),
              Set.copyOf(inherited));
      SchemaChecks.check(model, schema);
    }

    private Mark list(Annotation.ClassLiteral entry) {
      TypeElement type = entry.type();
      Mark kind =
          Declarations.kindOf(type)
              .filter(mark -> mark != Mark.QUERY)
              .orElseThrow(
                  () ->
                      Problem.SCHEMA_ENTRY.at(
                          entry.site(),
                          "lists "
                              + type.getQualifiedName()
                              + ", which is no @Component, @Bundle, @Singleton, @Relation,"
                              + " @WorldEvent or @Schema. Annotate it, or remove it: queries and systems need no"
                              + " listing."));
      if (kind == Mark.SCHEMA) {
        include(type, entry.site());
      } else if (!Mirrors.is(type.asType(), Api.CHILD_OF)) {
        hold(type, entry.site());
      }
      return kind;
    }

    private void include(TypeElement other, Site site) {
      if (memo.isOpen(other)) {
        throw Problem.RECURSIVE_TYPE.at(
            site,
            "makes the schema " + other.getQualifiedName() + " include itself. Remove the entry.");
      }
      catalog.requireProcessed(other, Role.WORLD, site);
      requireShallow(memo.depth(), site);
      Contents contents = memo.get(other);
      levels = Math.max(levels, contents.levels + 1);
      requireShallow(levels, site);
      declarations.requireAccessible(other, schema, site);
      includes.add(contents.model.source());
      inherited.addAll(contents.members.keySet());
      contents.members.values().forEach(member -> hold(member, site));
    }

    private void hold(TypeElement type, Site site) {
      if (members.putIfAbsent(ClassName.get(type), type) != null) {
        return;
      }
      if (Mark.BUNDLE.isOn(type)) {
        heldBundles.add(bundles.read(type));
        bundles.members(type).forEach(member -> hold(member, site));
      } else {
        heldRecords.add(records.useFields(type, schema, site));
        records.fieldClasses(type).forEach(used -> requireNameable(used, site));
      }
      requireNameable(type, site);
    }

    private void requireNameable(TypeElement type, Site site) {
      declarations.requireAccessible(type, schema, site);
      HiddenTypes.checkInSchema(type, schema);
    }
  }
}
