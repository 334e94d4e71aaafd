package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A component, singleton, relation or event.
 *
 * @param name its stable name
 * @param keys those of its own fields that are index keys
 * @param isPlain whether building it and reading it back is known to run none of the user's code
 * @param takesUnit whether it has no fields but its constructor takes Kotlin's {@code Unit}
 */
public record RecordModel(
    SourceType source,
    String name,
    Set<Trait> traits,
    List<String> formerNames,
    List<FieldModel> fields,
    List<FieldModel> keys,
    boolean isPlain,
    boolean takesUnit)
    implements BundleMember {

  /** The simple name of the class, nested in an event's layout, that holds its arrays. */
  public static final String EVENT_COLUMNS = "Columns$";

  /** The built-in relation, whose layout and view the runtime provides. */
  public static final RecordModel CHILD_OF =
      new RecordModel(
          new SourceType(Api.CHILD_OF, true),
          "ChildOf",
          Set.of(Trait.RELATION, Trait.EXCLUSIVE, Trait.CASCADE),
          List.of(),
          List.of(),
          List.of(),
          true,
          false);

  /** The record class. */
  public ClassName type() {
    return source.name();
  }

  /** Whether it has a trait. */
  public boolean is(Trait trait) {
    return traits.contains(trait);
  }

  /** Whether entities have it, as opposed to worlds, edges or nothing. */
  public boolean isComponent() {
    return !is(Trait.SINGLETON) && !is(Trait.RELATION) && !is(Trait.EVENT);
  }

  /** Whether it is the relation that every world has. */
  public boolean isBuiltIn() {
    return type().equals(Api.CHILD_OF);
  }

  /** Whether it stores any value. */
  public boolean hasFields() {
    return !fields.isEmpty();
  }

  /** Whether it has arrays: those of its fields, or a relation's targets. */
  public boolean hasArrays() {
    return hasFields() || is(Trait.RELATION);
  }

  /** Whether a {@code View} is generated. */
  public boolean hasView() {
    return is(Trait.RELATION) ? is(Trait.EXCLUSIVE) : hasFields() && !is(Trait.EVENT);
  }

  /** Whether a {@code Ref} is generated. */
  public boolean hasRef() {
    return isWritable() && !is(Trait.RELATION);
  }

  /** Whether a value can be written without a structural change. */
  public boolean isWritable() {
    return hasFields() && !is(Trait.SHARED) && !is(Trait.EVENT);
  }

  /** Whether all columns fit in one parameter list. */
  public boolean isNarrow() {
    return Limits.fitParameterList(columns());
  }

  /** Whether methods that take the record have an overload that takes each column instead. */
  public boolean hasUnpackedOverloads() {
    List<Column> columns = columns();
    return isNarrow() && !(columns.size() == 1 && columns.get(0).type().equals(type()));
  }

  /** The columns, in declaration order. */
  public List<Column> columns() {
    return fields.stream().flatMap(FieldModel::columns).toList();
  }

  /** The columns and the flattened records that hold them, in declaration order. */
  public List<FieldModel> allFields() {
    return fields.stream().flatMap(FieldModel::andDescendants).toList();
  }

  /** Whether a field is an index key, or lies within one. */
  public boolean isInKey(FieldModel field) {
    return keys.stream().flatMap(FieldModel::andDescendants).anyMatch(field::equals);
  }

  /** The class that holds its arrays. Only its own layout sees an event's. */
  public ClassName columnsType() {
    return is(Trait.EVENT) ? plumbing().nestedClass(EVENT_COLUMNS) : source.generated(Role.COLUMNS);
  }

  /** The class that holds its layout and makes its cursors. */
  public ClassName plumbing() {
    return isBuiltIn() ? Spi.CHILD_OF_LAYOUT : source.generated(Role.PLUMBING);
  }

  @Override
  public int valueCount() {
    return allFields().size();
  }

  @Override
  public Stream<RecordModel> components() {
    return Stream.of(this);
  }
}
