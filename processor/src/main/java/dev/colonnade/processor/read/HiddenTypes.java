package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.ColumnKind;
import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Trait;
import dev.colonnade.processor.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Rejects a declaration whose generated code needs a type that a member of the same name hides. */
final class HiddenTypes {
  private static final Set<String> NESTED_IN_QUERIES =
      Set.of(QueryModel.BATCH, QueryModel.SNAPSHOT, "Walking$", "Independent$");
  private static final Set<String> NESTED_IN_EVENTS = Set.of(RecordModel.EVENT_COLUMNS);
  private static final Set<String> NESTED_IN_SCHEMAS = Set.of("Changes$", "Commands$", "World$");

  private HiddenTypes() {}

  /** Checks the types that a record's layout names, against the layout's own members. */
  static void checkInLayout(RecordModel record, TypeElement element, Set<TypeElement> used) {
    if (record.is(Trait.EVENT)) {
      Stream.concat(Stream.of(element), used.stream())
          .forEach(type -> requireQualifiable(ClassName.get(type), NESTED_IN_EVENTS, element));
    }
    List<Column> enums =
        record.columns().stream().filter(column -> column.kind() == ColumnKind.ENUM).toList();
    Set<String> fields = new HashSet<>(Set.of("LAYOUT", "SHAPE$"));
    Arrays.stream(Trait.values()).filter(Trait::reservesName).map(Trait::name).forEach(fields::add);
    enums.forEach(column -> fields.add(column.name() + "$constants"));
    for (Column column : enums) {
      ClassName type = ((ClassName) column.type()).topLevelClassName();
      if (fields.contains(type.simpleName())) {
        throw Problem.NAME_CLASH.at(
            element,
            "needs the type "
                + type
                + ", which clashes with a constant of its generated code. Rename the type.");
      }
    }
  }

  /** Checks a type that a schema's code names. */
  static void checkInSchema(TypeElement used, TypeElement schema) {
    requireQualifiable(ClassName.get(used), NESTED_IN_SCHEMAS, schema);
  }

  /** Checks the types that a query's code names, against the members that it has and inherits. */
  static void checkInQuery(QueryModel query, TypeElement element, List<Element> members) {
    List<ClassName> types = new ArrayList<>(List.of(query.source().name()));
    List<ClassName> inExpressions = new ArrayList<>();
    types.forEach(type -> requireQualifiable(type, NESTED_IN_QUERIES, element));
    for (Binding.Value term : query.terms()) {
      requireQualifiable(term.record().type(), NESTED_IN_QUERIES, element);
      types.add(term.type());
      types.add(term.record().source().generated(term.writes() ? Role.REF : Role.VIEW));
      types.add(term.record().plumbing());
      inExpressions.add(term.record().plumbing());
    }
    String home = query.source().name().packageName();
    for (Element member : members) {
      if (member.getKind() != ElementKind.METHOD) {
        requireNoNamesake(member, member instanceof TypeElement ? types : inExpressions, home);
      }
    }
  }

  // A type of the generated code's own package is always written by its simple name.
  private static void requireNoNamesake(Element member, List<ClassName> types, String home) {
    ClassName hidden = ClassName.get(home, Mirrors.name(member));
    if (types.stream().map(ClassName::topLevelClassName).anyMatch(hidden::equals)) {
      throw Problem.NAME_CLASH.at(
          member, "hides the type " + hidden + " from the query's generated code. Rename it.");
    }
  }

  // A type in the default package has no longer name to use where a nested class hides it.
  private static void requireQualifiable(ClassName type, Set<String> nested, TypeElement user) {
    String name = type.topLevelClassName().simpleName();
    if (type.packageName().isEmpty() && nested.contains(name)) {
      throw Problem.NAME_CLASH.at(
          user,
          "needs the type "
              + name
              + " of the default package, which clashes with the generated code's own "
              + name
              + ". Move it to a package.");
    }
  }
}
