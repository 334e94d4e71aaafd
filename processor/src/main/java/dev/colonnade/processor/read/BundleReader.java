package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.BundleMember;
import dev.colonnade.processor.model.BundleModel;
import dev.colonnade.processor.model.Limits;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import dev.colonnade.processor.problem.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.Types;

/** Reads bundles. */
final class BundleReader {
  private final Types types;
  private final Declarations declarations;
  private final RecordReader records;
  private final Memo<BundleModel> memo = new Memo<>(this::load);

  BundleReader(Types types, Declarations declarations, RecordReader records) {
    this.types = types;
    this.declarations = declarations;
    this.records = records;
  }

  BundleModel read(TypeElement type) {
    return memo.get(type);
  }

  /** The components and bundles that a valid bundle's fields hold. */
  List<TypeElement> members(TypeElement bundle) {
    return fields(bundle).stream().map(field -> Mirrors.element(field.type())).toList();
  }

  private List<RecordField> fields(TypeElement bundle) {
    return RecordField.allOf((DeclaredType) bundle.asType(), types);
  }

  private BundleModel load(TypeElement type) {
    declarations.require(type, ElementKind.RECORD);
    if (memo.depth() > Limits.INCLUSION) {
      throw tooDeep(type);
    }
    Map<ClassName, String> fieldsByComponent = new HashMap<>();
    BundleModel bundle =
        new BundleModel(
            Mirrors.source(type),
            Rejection.readAll(fields(type), (RecordField field) -> part(field, fieldsByComponent)));
    if (depth(bundle) > Limits.NESTING) {
      throw tooDeep(type);
    }
    if (bundle.valueCount() > Limits.BUNDLE_VALUES) {
      throw Problem.TOO_LARGE.at(
          type,
          "has more than "
              + Limits.BUNDLE_VALUES
              + " components and fields. Split it, and add the second part after the spawn.");
    }
    return bundle;
  }

  private BundleModel.Part part(RecordField field, Map<ClassName, String> fieldsByComponent) {
    BundleMember member = member(field);
    for (RecordModel component : member.components().toList()) {
      String rival = fieldsByComponent.putIfAbsent(component.type(), field.name());
      if (rival != null) {
        throw Problem.DUPLICATE_COMPONENT.at(
            field.element(),
            "brings "
                + component.type()
                + ", and so does the field "
                + rival
                + ". An entity has one of each component, so remove one.");
      }
    }
    return new BundleModel.Part(field.name(), member);
  }

  private BundleMember member(RecordField field) {
    if (field.type().getKind() == TypeKind.ERROR) {
      throw Mirrors.unresolved(Site.of(field.element()), field.type());
    }
    if (field.type().getKind() == TypeKind.DECLARED) {
      TypeElement type = Mirrors.element(field.type());
      Mark kind = Declarations.kindOf(type).orElse(null);
      if (kind == Mark.COMPONENT) {
        return records.use(type, Site.of(field.element()));
      }
      if (kind == Mark.WORLD_EVENT) {
        throw Problem.BUNDLE_FIELD.at(
            field.element(), "holds " + Mirrors.name(type) + ParameterAdvice.forEvent(type));
      }
      if (kind == Mark.BUNDLE) {
        if (memo.isOpen(type)) {
          throw Problem.RECURSIVE_TYPE.at(
              field.element(),
              "makes the bundle " + type.getQualifiedName() + " contain itself. Remove the field.");
        }
        return read(type);
      }
    }
    throw Problem.BUNDLE_FIELD.at(
        field.element(),
        "has the type "
            + field.type()
            + ", but a bundle holds only components and bundles. Wrap the value in a @Component"
            + " record.");
  }

  private static Rejection tooDeep(TypeElement bundle) {
    return Problem.TOO_LARGE.at(
        bundle,
        "is part of bundles that nest more than "
            + Limits.NESTING
            + " deep. List their components directly.");
  }

  private static int depth(BundleMember member) {
    return member instanceof BundleModel bundle
        ? 1 + bundle.parts().stream().mapToInt(part -> depth(part.member())).max().orElse(0)
        : 0;
  }
}
