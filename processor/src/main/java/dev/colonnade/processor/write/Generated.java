package dev.colonnade.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SourceType;
import dev.colonnade.processor.model.Spi;
import java.util.List;
import javax.lang.model.element.Modifier;

/** What all generated types have in common. */
final class Generated {
  // Warnings that users' own types cause wherever they are named, and that users could not silence
  // in generated code. Eclipse's compiler needs "all" to accept the keys that it does not know.
  private static final List<String> USERS_WARNINGS =
      List.of("all", "deprecation", "exports", "rawtypes", "removal", "serial");

  private Generated() {}

  /** Finishes a type that has the visibility of its source. */
  static GeneratedFile file(SourceType source, Role role, TypeSpec.Builder type) {
    if (source.isPublic()) {
      type.addModifiers(Modifier.PUBLIC);
    }
    return hiddenFile(source, role, type);
  }

  /** Finishes a type that no other package needs. */
  static GeneratedFile hiddenFile(SourceType source, Role role, TypeSpec.Builder type) {
    type.addAnnotation(
        AnnotationSpec.builder(Spi.GENERATED_FROM)
            .addMember("value", "$T.class", source.name())
            .addMember("role", "$S", role.label())
            .addMember("spi", "$L", Spi.VERSION)
            .build());
    CodeBlock keys = Code.list(USERS_WARNINGS.stream().map(key -> CodeBlock.of("$S", key)));
    type.addAnnotation(
        AnnotationSpec.builder(SuppressWarnings.class).addMember("value", "{$L}", keys).build());
    return new GeneratedFile(source.name(), source.generated(role), type.build());
  }

  /** The statement that refuses a runtime that is too old. */
  static CodeBlock versionCheck(SourceType source) {
    return CodeBlock.builder()
        .addStatement(
            "$T.requireVersion($L, $S)", Spi.CHECKS, Spi.VERSION, source.name().canonicalName())
        .build();
  }

  /** Starts a public method that implements an inherited one. */
  static MethodSpec.Builder override(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }

  /** Starts a public method whose Javadoc says what it returns. */
  static MethodSpec.Builder getter(String name, TypeName type, String result, Object... arguments) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("{@return " + result + "}\n", arguments)
        .addModifiers(Modifier.PUBLIC)
        .returns(type);
  }

  /** Starts a private static method. */
  static MethodSpec.Builder helper(String name) {
    return MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE, Modifier.STATIC);
  }

  /** Starts a nested class that only its enclosing class uses. */
  static TypeSpec.Builder privateClass(ClassName name) {
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL);
  }

  /** The constructor of a class that has only static members. */
  static MethodSpec noInstances() {
    return MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build();
  }
}
