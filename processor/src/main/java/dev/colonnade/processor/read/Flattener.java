package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.colonnade.processor.model.AnnotatedType;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Column;
import dev.colonnade.processor.model.ColumnKind;
import dev.colonnade.processor.model.FieldModel;
import dev.colonnade.processor.model.FlattenedRecord;
import dev.colonnade.processor.model.Identifiers;
import dev.colonnade.processor.model.Limits;
import dev.colonnade.processor.model.Saving;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Reads the fields of one record, turning nested records into columns. */
final class Flattener {
  /**
   * What a flattened record passes down to its fields.
   *
   * @param root the stored record's own field, where errors are shown
   * @param holder the flattened record's type
   * @param names the current name, then the former ones
   */
  private record Prefix(
      @Nullable Element root,
      @Nullable TypeUse holder,
      String label,
      List<String> names,
      boolean isTransient,
      List<TypeName> enclosing) {}

  private final Types types;
  private final TypeElement owner;
  private final FieldTypes fieldTypes;
  private final SavingReader savings;
  private final Map<String, String> labelsByName = new HashMap<>();
  private final Map<String, String> labelsBySavedName = new HashMap<>();
  private final List<TypeElement> flattened = new ArrayList<>();
  private final boolean isEvent;
  private int columns;
  private int formerNames;

  /** Starts on a record whose view has methods of its own, named in {@code viewMethods}. */
  Flattener(
      Types types,
      TypeElement owner,
      FieldTypes fieldTypes,
      SavingReader savings,
      List<String> viewMethods) {
    this.types = types;
    this.owner = owner;
    this.fieldTypes = fieldTypes;
    this.savings = savings;
    isEvent = Mark.WORLD_EVENT.isOn(owner);
    viewMethods.forEach(name -> labelsByName.put(name, "the view's own " + name + "()"));
  }

  List<FieldModel> read() {
    Prefix top =
        new Prefix(
            null, null, Mirrors.name(owner), List.of(""), false, List.of(ClassName.get(owner)));
    return Rejection.readAll(
        RecordField.allOf((DeclaredType) owner.asType(), types),
        (RecordField field) -> read(field, top));
  }

  /** The stored record, and those that {@link #read} has flattened into it. */
  Stream<TypeElement> records() {
    return Stream.concat(Stream.of(owner), flattened.stream());
  }

  private FieldModel read(RecordField field, Prefix prefix) {
    Element root = prefix.root() == null ? field.element() : prefix.root();
    String label = prefix.label() + "." + field.name();
    TypeName type = fieldTypes.name(field.type(), root);
    TypeUse use = TypeUse.of(field.element().asType(), prefix.holder());
    TypeElement record = prefix.holder() == null ? owner : Mirrors.element(prefix.holder().type());
    AnnotatedType annotated = fieldTypes.annotated(use, record, root);
    List<String> names = names(field, prefix);
    claim(names.get(0), type, label, root);
    boolean isTransient = prefix.isTransient() || field.has(Mark.TRANSIENT);
    boolean isRecord = Records.isRecord(field.type()) && !type.equals(Api.ENTITY);
    if (field.has(Mark.BY_REFERENCE) && !isRecord) {
      throw Problem.MISPLACED_ANNOTATION.at(
          field.element(),
          "has @ByReference, but only a record other than Entity is ever flattened. Remove the"
              + " annotation.");
    }
    if (isRecord && !field.has(Mark.BY_REFERENCE)) {
      List<TypeName> enclosing =
          Stream.concat(prefix.enclosing().stream(), Stream.of(type)).toList();
      requireFlattenable(field, type, prefix, root);
      flattened.add(Mirrors.element(field.type()));
      Prefix inner = new Prefix(root, use, label, names, isTransient, enclosing);
      List<FieldModel> fields =
          RecordField.allOf((DeclaredType) field.type(), types).stream()
              .map(each -> read(each, inner))
              .toList();
      return new FlattenedRecord(field.name(), names.get(0), type, annotated, fields);
    }
    ColumnKind kind = kindOf(field.type());
    Saving saving =
        isEvent
            ? SavingReader.unsaved(field, kind)
            : savings.read(field, kind, names.subList(1, names.size()), isTransient);
    count(saving);
    names.forEach(name -> claimInSaves(name, label, root));
    return new Column(field.name(), names.get(0), type, annotated, kind, saving);
  }

  private List<String> names(RecordField field, Prefix prefix) {
    List<String> own = new ArrayList<>(List.of(field.name()));
    if (!isEvent) {
      own.addAll(FormerNames.read(field.find(Mark.FORMER_NAME), field.name(), field.element()));
    }
    if ((long) own.size() * prefix.names().size() > Limits.FORMER_NAMES) {
      throw tooManyFormerNames();
    }
    return prefix.names().stream()
        .flatMap(outer -> own.stream().map(name -> Identifiers.join(outer, name)))
        .distinct()
        .toList();
  }

  private void claim(String name, TypeName type, String label, Element root) {
    String rival = labelsByName.putIfAbsent(name, label);
    // An event has no cursors, so its fields only name arrays and parameters.
    if (isEvent) {
      if (rival != null) {
        throw Problem.NAME_CLASH.at(
            root,
            "flattens "
                + label
                + " to the name "
                + name
                + ", which clashes with "
                + rival
                + ". Rename the field.");
      }
      return;
    }
    ObjectMethods.requireFree(name, root);
    if (name.equals("equals") && type.equals(ClassName.OBJECT)) {
      rival = "Object.equals(Object)";
    } else if (name.equals("set") && type.equals(ClassName.get(owner))) {
      rival = "the ref's own set(" + Mirrors.name(owner) + ")";
    }
    if (rival != null) {
      throw Problem.NAME_CLASH.at(
          root,
          "needs a generated method "
              + name
              + " for "
              + label
              + ", which clashes with "
              + rival
              + ". Rename the field.");
    }
  }

  private void claimInSaves(String name, String label, Element root) {
    String rival = labelsBySavedName.putIfAbsent(name, label);
    if (rival != null) {
      throw FormerNames.taken(root, name, label, rival);
    }
  }

  private void requireFlattenable(RecordField field, TypeName type, Prefix prefix, Element root) {
    TypeElement record = Mirrors.element(field.type());
    List<? extends TypeMirror> arguments = ((DeclaredType) field.type()).getTypeArguments();
    if (prefix.enclosing().contains(type)) {
      throw Problem.RECURSIVE_TYPE.at(
          root,
          "holds "
              + type
              + " within itself, which cannot be flattened. Mark the field @ByReference, or store"
              + " an Entity.");
    }
    if (prefix.enclosing().size() > Limits.NESTING) {
      throw Problem.TOO_LARGE.at(
          root,
          "nests records more than "
              + Limits.NESTING
              + " deep. Mark one of the fields @ByReference.");
    }
    if (Records.fields(record).isEmpty()) {
      throw Problem.CANNOT_FLATTEN.at(
          root,
          "holds "
              + type
              + ", which has no fields to flatten. Remove the field, or mark it @ByReference.");
    }
    if (arguments.size() != record.getTypeParameters().size()
        || arguments.stream().anyMatch(argument -> argument.getKind() == TypeKind.WILDCARD)) {
      throw Problem.CANNOT_FLATTEN.at(
          root,
          "holds "
              + type
              + ", whose fields' types are unknown. Give exact type arguments, or mark it"
              + " @ByReference.");
    }
    for (Mark mark : List.of(Mark.DEFAULT, Mark.SAVE_WITH)) {
      if (field.has(mark) && !isEvent) {
        throw Problem.MISPLACED_ANNOTATION.at(
            field.element(),
            "is flattened, so "
                + mark
                + " does not apply to it. Annotate the fields of "
                + Mirrors.name(record)
                + " instead"
                + (mark == Mark.SAVE_WITH ? ", or add @ByReference." : "."));
      }
    }
  }

  private void count(Saving saving) {
    if (++columns > Limits.RECORD_COLUMNS) {
      throw Problem.TOO_LARGE.at(
          owner,
          "has more than "
              + Limits.RECORD_COLUMNS
              + " columns. Split it, or mark a nested record @ByReference.");
    }
    formerNames += saving.formerNames().size() + saving.formerConstants().size();
    if (formerNames > Limits.FORMER_NAMES) {
      throw tooManyFormerNames();
    }
  }

  private Rejection tooManyFormerNames() {
    return Problem.TOO_LARGE.at(
        owner,
        "has more than "
            + Limits.FORMER_NAMES
            + " former names in its columns. Drop those that no save still uses.");
  }

  private static ColumnKind kindOf(TypeMirror type) {
    if (type.getKind().isPrimitive()) {
      return ColumnKind.valueOf(type.getKind().name());
    }
    if (Mirrors.is(type, Api.ENTITY)) {
      return ColumnKind.ENTITY;
    }
    if (Mirrors.is(type, ClassName.get(String.class))) {
      return ColumnKind.STRING;
    }
    return Mirrors.isEnum(type) ? ColumnKind.ENUM : ColumnKind.REFERENCE;
  }
}
