package dev.colonnade.processor.read;

import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.FieldModel;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.Trait;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Site;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads components, singletons, relations and events. */
final class RecordReader {
  private record Result(RecordModel model, Set<TypeElement> fieldClasses) {}

  private final Elements elements;
  private final Types types;
  private final Catalog catalog;
  private final Declarations declarations;
  private final Memo<Result> memo = new Memo<>(type -> load(type, type));

  RecordReader(Elements elements, Types types, Catalog catalog, Declarations declarations) {
    this.elements = elements;
    this.types = types;
    this.catalog = catalog;
    this.declarations = declarations;
  }

  RecordModel read(TypeElement type) {
    return memo.get(type).model();
  }

  /** Reads a record that another declaration names. */
  RecordModel use(TypeElement type, Site use) {
    if (Mirrors.is(type.asType(), Api.CHILD_OF)) {
      return RecordModel.CHILD_OF;
    }
    catalog.requireProcessed(type, Role.PLUMBING, use);
    return read(type);
  }

  /** The classes that code must name to take a record apart. */
  Set<TypeElement> fieldClasses(TypeElement type) {
    return memo.get(type).fieldClasses();
  }

  /** Reads a record for code that repeats its fields' types, and may reach fewer annotations. */
  RecordModel useFields(TypeElement type, TypeElement user, Site use) {
    RecordModel record = use(type, use);
    boolean isAnnotated =
        record.allFields().stream()
            .anyMatch(field -> !field.annotated().inSignature().equals(field.type()));
    return isAnnotated ? load(type, user).model() : record;
  }

  private Result load(TypeElement type, TypeElement user) {
    Annotation annotation = declarations.require(type, ElementKind.RECORD);
    String name = annotation.text("name").isEmpty() ? Mirrors.name(type) : annotation.text("name");
    FormerNames.requireIdentifier(name, type);
    List<RecordField> keyFields = IndexKeys.of(type, types);
    Set<Trait> traits = traits(type, annotation, !keyFields.isEmpty());
    boolean isEvent = traits.contains(Trait.EVENT);
    List<String> viewMethods = isEvent ? List.of() : List.of("get");
    if (traits.contains(Trait.RELATION)) {
      viewMethods = traits.contains(Trait.EXCLUSIVE) ? List.of("get", "target") : List.of();
    }
    FieldTypes fieldTypes = new FieldTypes(catalog, declarations, type, user);
    Flattener flattener =
        new Flattener(
            types, type, fieldTypes, new SavingReader(types, declarations, type), viewMethods);
    List<FieldModel> fields = flattener.read();
    boolean isPlain = flattener.records().allMatch(each -> ImplicitMembers.areAll(each, elements));
    if (fields.isEmpty() && traits.contains(Trait.SHARED)) {
      throw Problem.NO_FIELDS.at(
          type, "is a tag, so it has no value to share. Remove 'shared = true', or add a field.");
    }
    if (fields.isEmpty() && traits.contains(Trait.SINGLETON)) {
      throw Problem.NO_FIELDS.at(
          type, "is a singleton that holds nothing. Add a field, such as a boolean.");
    }
    List<String> formerNames =
        isEvent ? List.of() : FormerNames.read(Mark.FORMER_NAME.on(type), name, type);
    List<FieldModel> keys = IndexKeys.read(keyFields, fields);
    RecordModel record =
        new RecordModel(
            Mirrors.source(type),
            name,
            traits,
            formerNames,
            fields,
            keys,
            isPlain,
            Records.isUnitTag(type));
    HiddenTypes.checkInLayout(record, type, fieldTypes.mentioned());
    return new Result(record, fieldTypes.mentioned());
  }

  private static Set<Trait> traits(TypeElement type, Annotation annotation, boolean hasKeys) {
    Predicate<Trait> holds =
        trait ->
            switch (trait) {
              case SINGLETON -> Mark.SINGLETON.isOn(type);
              case RELATION -> Mark.RELATION.isOn(type);
              case TRANSIENT -> Mark.TRANSIENT.isOn(type);
              case EVENT -> Mark.WORLD_EVENT.isOn(type);
              case KEYED -> hasKeys;
              case ENABLEABLE, SHARED, EXCLUSIVE, CASCADE ->
                  annotation.flag(trait.name().toLowerCase(Locale.ROOT));
            };
    return Arrays.stream(Trait.values()).filter(holds).collect(Collectors.toUnmodifiableSet());
  }
}
