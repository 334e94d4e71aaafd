package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Api;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.Limits;
import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.model.RecordModel;
import dev.colonnade.processor.model.Role;
import dev.colonnade.processor.model.SystemModel;
import dev.colonnade.processor.model.SystemsModel;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import dev.colonnade.processor.problem.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the {@code ForEach} and {@code Run} methods of a class. */
final class SystemReader {
  // Upper bounds on what each thing adds to the generated class's constant pool.
  private static final int CONSTANTS_PER_SYSTEM = 32;
  private static final int CONSTANTS_PER_TYPE = 32;

  private final Catalog catalog;
  private final Declarations declarations;
  private final BindingReader bindings;
  private final FilterReader filters;
  private final QueryReader queries;

  SystemReader(
      Catalog catalog,
      Declarations declarations,
      BindingReader bindings,
      FilterReader filters,
      QueryReader queries) {
    this.catalog = catalog;
    this.declarations = declarations;
    this.bindings = bindings;
    this.filters = filters;
    this.queries = queries;
  }

  static boolean isSystem(Element method) {
    return Mark.FOR_EACH.isOn(method) || Mark.RUN.isOn(method);
  }

  SystemsModel read(TypeElement owner) {
    declarations.requireNotPrivate(owner);
    Set<String> names = new HashSet<>();
    List<SystemModel> systems =
        Rejection.readAll(
            Mirrors.byName(
                ElementFilter.methodsIn(owner.getEnclosedElements()).stream()
                    .filter(method -> isSystem(method) && !Kotlin.isRepeat(method))),
            (ExecutableElement method) -> {
              if (!names.add(Kotlin.sourceName(method))) {
                throw Problem.NAME_CLASH.at(
                    method,
                    "is the name of two systems, whose tasks could not be told apart. Rename one"
                        + (Kotlin.declares(method) ? ", or remove @JvmOverloads." : "."));
              }
              return system(owner, method);
            });
    long types =
        systems.stream()
            .flatMap(
                system ->
                    Stream.concat(
                        system.records().map(RecordModel::type),
                        system.parameters().stream().map(Binding::type)))
            .distinct()
            .count();
    if ((long) CONSTANTS_PER_SYSTEM * systems.size() + CONSTANTS_PER_TYPE * types
        > Limits.CONSTANT_POOL) {
      throw Problem.TOO_LARGE.at(
          owner,
          "has "
              + systems.size()
              + " systems, which may not fit in one class file. Move some to another class.");
    }
    return new SystemsModel(Mirrors.source(owner), systems);
  }

  private SystemModel system(TypeElement owner, ExecutableElement method) {
    requireCallable(owner, method);
    Optional<Annotation> forEach = Mark.FOR_EACH.on(method);
    Annotation annotation = forEach.or(() -> Mark.RUN.on(method)).orElseThrow();
    List<Binding> parameters =
        Rejection.readAll(
            method.getParameters(),
            (VariableElement each) -> parameter(owner, Site.of(each, method), forEach.isPresent()));
    List<Binding.Value> terms =
        Binding.values(parameters.stream()).filter(Binding.Value::isTerm).toList();
    SystemModel system =
        new SystemModel(
            Kotlin.sourceName(method),
            Mirrors.name(method),
            method.getModifiers().contains(Modifier.STATIC),
            annotation.flag("parallel"),
            forEach.map(found -> filters.read(found, owner, terms)),
            parameters);
    BatchRules.check(system, method);
    Races.check(system, method);
    return system;
  }

  private void requireCallable(TypeElement owner, ExecutableElement method) {
    if (Mark.FOR_EACH.isOn(method) && Mark.RUN.isOn(method)) {
      throw Problem.CONFLICTING_ANNOTATIONS.at(method, "has both @ForEach and @Run. Keep one.");
    }
    if (method.getModifiers().contains(Modifier.PRIVATE)) {
      throw Problem.INACCESSIBLE.at(
          method, "is private, so generated code cannot call it. Remove 'private'.");
    }
    if (Kotlin.isCompanion(owner)) {
      throw Problem.SYSTEM_METHOD.at(
          method,
          "is in a companion object, which gets no class of systems. Add @JvmStatic, to make it a"
              + " system of the class around it.");
    }
    if (Kotlin.isSuspending(method)) {
      throw Problem.SYSTEM_METHOD.at(
          method, "can suspend, but a system must finish within its tick. Remove 'suspend'.");
    }
    if (method.getReturnType().getKind() != TypeKind.VOID && !Kotlin.mayReturnUnit(method)) {
      throw Problem.SYSTEM_METHOD.at(
          method,
          "returns a value, which nothing would use. "
              + (Kotlin.declares(method)
                  ? "Make it return Unit, with a body in braces"
                  : "Make it void")
              + ", and write results through a Ref.");
    }
    if (!method.getTypeParameters().isEmpty()) {
      throw Problem.GENERIC_TYPE.at(
          method, "is a system, so it cannot have type parameters. Use concrete types.");
    }
    Optional<TypeMirror> checked = declarations.checkedException(method);
    if (checked.isPresent()) {
      throw Problem.SYSTEM_METHOD.at(
          method,
          "throws the checked exception "
              + checked.get()
              + ", which a schedule cannot pass on. Catch it, or wrap it in an unchecked one.");
    }
    ObjectMethods.requireFree(Kotlin.sourceName(method), method);
  }

  private Binding parameter(TypeElement owner, Site parameter, boolean perEntity) {
    TypeMirror type = parameter.element().asType();
    Binding binding =
        bindings
            .readData(type, parameter, owner, Problem.SYSTEM_PARAMETER)
            .or(() -> bindings.readIndex(type, parameter))
            .or(() -> service(type, parameter))
            .orElseThrow(
                () ->
                    Problem.SYSTEM_PARAMETER.at(
                        parameter,
                        "has the type "
                            + type
                            + ", which a schedule cannot supply. "
                            + ParameterAdvice.forType(type)));
    if (!perEntity && binding instanceof Binding.Batch) {
      throw Problem.BATCH_SYSTEM.at(
          parameter,
          "is a batch, but a @Run system is called only once. Use @ForEach, or take the query and"
              + " loop over its batches().");
    }
    if (!perEntity && binding.isPerEntity()) {
      throw Problem.SYSTEM_PARAMETER.at(
          parameter,
          "belongs to one entity, but a @Run system has none. Use @ForEach, or take a query.");
    }
    return BindingReader.requireMaybeFits(binding, parameter);
  }

  private Optional<Binding> service(TypeMirror type, Site site) {
    if (Mirrors.is(type, Api.TIME)) {
      return Optional.of(new Binding.CurrentTime(Api.TIME));
    }
    if (Mirrors.is(type, Api.KEYED_RANDOM)) {
      return Optional.of(new Binding.Draws(Api.KEYED_RANDOM));
    }
    if (type.getKind() != TypeKind.DECLARED) {
      return Optional.empty();
    }
    TypeElement element = Mirrors.element(type);
    ClassName name = ClassName.get(element);
    if (name.simpleName().equals(QueryModel.BATCH)
        && element.getEnclosingElement() instanceof TypeElement outer) {
      return catalog
          .originOf(outer, site)
          .flatMap(this::query)
          .map(query -> new Binding.Batch(name, query));
    }
    return catalog
        .originOf(element, site)
        .flatMap(
            origin ->
                switch (origin.role()) {
                  case WORLD -> Optional.of(new Binding.WholeWorld(name));
                  case COMMANDS -> Optional.of(new Binding.Buffer(name));
                  default -> query(origin).map(query -> new Binding.OtherQuery(name, query));
                });
  }

  private Optional<QueryModel> query(Catalog.Origin origin) {
    return origin.role() == Role.QUERY && Mark.QUERY.isOn(origin.source())
        ? Optional.of(queries.read(origin.source()))
        : Optional.empty();
  }
}
