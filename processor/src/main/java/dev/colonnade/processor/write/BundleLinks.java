package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import dev.colonnade.processor.model.BundleModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SchemaModel;
import dev.colonnade.processor.model.Spi;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes a schema's check that its bundles still have the fields that it unpacks; a new field would
 * be dropped from every spawn. A bundle has no generated code to compare with, so the schema refers
 * to its canonical constructor, which links it without running it.
 */
final class BundleLinks {
  private static final String METHOD = "linkBundles";

  // A method handle takes fewer arguments than a constructor can.
  private static final int MOST_FIELDS = 250;

  private final SchemaModel schema;
  private final Scope scope;
  private final List<BundleModel> bundles;

  BundleLinks(SchemaModel schema) {
    this.schema = schema;
    bundles = schema.bundles().stream().filter(each -> each.parts().size() <= MOST_FIELDS).toList();
    scope = Scope.naming(bundles.stream().map(bundle -> bundle.source().name()));
  }

  /** The statement for the schema's static initializer. */
  CodeBlock call() {
    return CodeBlock.of(bundles.isEmpty() ? "" : METHOD + "();\n");
  }

  void addTo(TypeSpec.Builder type) {
    if (!bundles.isEmpty()) {
      type.addMethod(method());
    }
    bundles.stream()
        .map(bundle -> bundle.parts().size())
        .distinct()
        .sorted()
        .forEach(fields -> type.addType(constructorInterface(fields)));
  }

  private MethodSpec method() {
    String name = scope.name("bundle");
    String constructor = scope.name("constructor");
    String missing = scope.name("missing");
    MethodSpec.Builder method =
        Generated.helper(METHOD)
            .addJavadoc("Fails if a bundle's fields have changed. It runs no constructor.\n")
            .addStatement("$T $N = $S", String.class, name, "")
            .addStatement("$T $N", Object.class, constructor)
            .beginControlFlow("try");
    for (BundleModel bundle : bundles) {
      ClassName record = bundle.source().name();
      method
          .addStatement("$N = $S", name, record.canonicalName())
          .addStatement("$N = ($T) $T::new", constructor, constructorType(bundle), record);
    }
    return method
        .nextControlFlow("catch ($T $N)", NoSuchMethodError.class, missing)
        .addStatement(
            "throw $T.changedBundle($S, $N, $N)",
            Spi.CHECKS,
            schema.source().simpleName(),
            name,
            missing)
        .endControlFlow()
        .build();
  }

  private TypeName constructorType(BundleModel bundle) {
    TypeName[] fields =
        bundle.parts().stream().map(part -> part.member().source().name()).toArray(TypeName[]::new);
    ClassName raw = interfaceName(fields.length);
    return fields.length == 0 ? raw : ParameterizedTypeName.get(raw, fields);
  }

  private TypeSpec constructorInterface(int fields) {
    TypeSpec.Builder type =
        TypeSpec.interfaceBuilder(interfaceName(fields)).addModifiers(Modifier.PRIVATE);
    MethodSpec.Builder create =
        MethodSpec.methodBuilder("create").addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT);
    for (int i = 0; i < fields; i++) {
      TypeVariableName variable = TypeVariableName.get("T" + i + "$");
      type.addTypeVariable(variable);
      create.addParameter(variable, "field" + i);
    }
    return type.addMethod(create.build()).build();
  }

  private ClassName interfaceName(int fields) {
    return schema.source().generated(Role.PLUMBING).nestedClass("Constructor" + fields + "$");
  }
}
