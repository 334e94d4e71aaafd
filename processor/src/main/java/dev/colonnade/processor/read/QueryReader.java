package dev.colonnade.processor.read;

import com.palantir.javapoet.ClassName;
import dev.colonnade.processor.model.Binding;
import dev.colonnade.processor.model.QueryModel;
import dev.colonnade.processor.problem.Problem;
import dev.colonnade.processor.problem.Rejection;
import dev.colonnade.processor.problem.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Reads query interfaces. */
final class QueryReader {
  private static final Set<String> BATCH_METHODS = Set.of("from", "to", "size");
  private static final Map<String, Integer> ITERATOR_ARITIES =
      Map.of("hasNext", 0, "next", 0, "remove", 0, "forEachRemaining", 1);
  private static final Set<String> CURSOR_METHODS =
      Set.of("catchUp$()", "enterRun$()", "place$(java.lang.Object, int)");

  private final Elements elements;
  private final Types types;
  private final Declarations declarations;
  private final BindingReader bindings;
  private final FilterReader filters;
  private final Memo<QueryModel> memo = new Memo<>(this::load);

  QueryReader(
      Elements elements,
      Types types,
      Declarations declarations,
      BindingReader bindings,
      FilterReader filters) {
    this.elements = elements;
    this.types = types;
    this.declarations = declarations;
    this.bindings = bindings;
    this.filters = filters;
  }

  QueryModel read(TypeElement type) {
    return memo.get(type);
  }

  private QueryModel load(TypeElement type) {
    Annotation annotation = declarations.require(type, ElementKind.INTERFACE);
    if (type.getModifiers().contains(Modifier.SEALED)) {
      throw Problem.WRONG_KIND.at(
          type, "is sealed, so generated code cannot implement it. Remove 'sealed'.");
    }
    List<Element> members =
        interfaces(type)
            .distinct()
            .<Element>flatMap(each -> each.getEnclosedElements().stream())
            .toList();
    ElementFilter.methodsIn(members).forEach(QueryReader::requireNoCursorMethod);
    List<QueryModel.Accessor> methods =
        Rejection.readAll(
            abstractMethods(type, members), (ExecutableElement method) -> accessor(type, method));
    List<Binding.Value> terms =
        Binding.values(methods.stream().map(QueryModel.Accessor::binding)).toList();
    List<String> inheritedNames =
        members.stream()
            .filter(member -> member.getKind() != ElementKind.METHOD)
            .map(Mirrors::name)
            .sorted()
            .toList();
    QueryModel query =
        new QueryModel(
            Mirrors.source(type), filters.read(annotation, type, terms), methods, inheritedNames);
    HiddenTypes.checkInQuery(query, type, members);
    return query;
  }

  private static Stream<TypeElement> interfaces(TypeElement type) {
    Stream<TypeElement> parents =
        type.getInterfaces().stream()
            .flatMap(
                parent -> {
                  if (parent.getKind() == TypeKind.ERROR) {
                    throw Mirrors.unresolved(Site.of(type), parent);
                  }
                  return interfaces(Mirrors.element(parent));
                });
    return Stream.concat(Stream.of(type), parents);
  }

  /** The methods to implement. Of several with one name, the one with the most specific type. */
  private List<ExecutableElement> abstractMethods(TypeElement type, List<Element> members) {
    Map<String, List<ExecutableElement>> byName =
        ElementFilter.methodsIn(members).stream()
            .collect(Collectors.groupingBy(Mirrors::name, TreeMap::new, Collectors.toList()));
    List<ExecutableElement> methods = new ArrayList<>();
    for (List<ExecutableElement> namesakes : byName.values()) {
      namesakes.stream()
          .filter(
              method -> method.getModifiers().contains(Modifier.ABSTRACT) && !isFromObject(method))
          .filter(method -> namesakes.stream().noneMatch(other -> overrides(other, method)))
          .reduce((one, other) -> isPreferred(type, one, other) ? one : other)
          .ifPresent(methods::add);
    }
    return methods;
  }

  private boolean overrides(ExecutableElement method, ExecutableElement inherited) {
    return method.getEnclosingElement() instanceof TypeElement owner
        && elements.overrides(method, inherited, owner);
  }

  private boolean isPreferred(TypeElement type, ExecutableElement one, ExecutableElement other) {
    if (!one.getParameters().isEmpty() || !other.getParameters().isEmpty()) {
      return !one.getParameters().isEmpty();
    }
    TypeMirror first = returnType(type, one);
    TypeMirror second = returnType(type, other);
    return types.isSameType(first, second) ? !Mark.MAYBE.isOn(one) : types.isSubtype(first, second);
  }

  private static boolean isFromObject(ExecutableElement method) {
    String name = Mirrors.name(method);
    List<? extends VariableElement> parameters = method.getParameters();
    return parameters.isEmpty()
        ? name.equals("toString") || name.equals("hashCode")
        : name.equals("equals")
            && parameters.size() == 1
            && Mirrors.is(parameters.get(0).asType(), ClassName.OBJECT);
  }

  private TypeMirror returnType(TypeElement type, ExecutableElement method) {
    return method.getReturnType().getKind() == TypeKind.TYPEVAR
        ? ((ExecutableType) types.asMemberOf((DeclaredType) type.asType(), method)).getReturnType()
        : method.getReturnType();
  }

  private QueryModel.Accessor accessor(TypeElement type, ExecutableElement method) {
    if (Kotlin.isSuspending(method) || Kotlin.isSetter(method)) {
      throw Problem.QUERY_METHOD.at(
          method,
          "is a setter or can suspend, but a query's abstract members only name data. Declare a val or a plain fun, and write through a Ref.");
    }
    if (!method.getParameters().isEmpty() || !method.getTypeParameters().isEmpty()) {
      throw Problem.QUERY_METHOD.at(
          method,
          "has parameters, but a query's abstract methods only name data. Remove them, or make it a"
              + " default method.");
    }
    TypeMirror returned = returnType(type, method);
    if (bindings.readIndex(returned, Site.of(method)).isPresent()) {
      throw Problem.QUERY_METHOD.at(
          method,
          "returns the index "
              + returned
              + ", which belongs to a world and not to an entity. Take it as a system's parameter, or create it with its constructor.");
    }
    Binding binding =
        bindings
            .readData(returned, Site.of(method), type, Problem.QUERY_METHOD)
            .filter(found -> !(found instanceof Binding.Value value) || value.isTerm())
            .orElseThrow(
                () ->
                    Problem.QUERY_METHOD.at(
                        method,
                        "returns "
                            + returned
                            + ", which is not an entity's data. Return Entity, HandleView, a component record,"
                            + " its View or Ref, or an exclusive relation's View."));
    String name = Mirrors.name(method);
    QueryModel.Accessor accessor =
        new QueryModel.Accessor(name, BindingReader.requireMaybeFits(binding, Site.of(method)));
    ObjectMethods.requireFree(name, method);
    if (accessor.isInBatches() && BATCH_METHODS.contains(name)) {
      throw Problem.NAME_CLASH.at(
          method,
          "needs a method "
              + name
              + "() in batches, which clashes with the batch's own "
              + name
              + "(). Rename it.");
    }
    return accessor;
  }

  private static void requireNoCursorMethod(ExecutableElement method) {
    String name = Mirrors.name(method);
    if (!method.getModifiers().contains(Modifier.PUBLIC)
        || method.getModifiers().contains(Modifier.STATIC)) {
      return;
    }
    if (ITERATOR_ARITIES.getOrDefault(name, -1) == method.getParameters().size()) {
      throw Problem.NAME_CLASH.at(
          method,
          "clashes with Iterator." + name + "(), which a walk's cursor also has. Rename it.");
    }
    String signature =
        method.getParameters().stream()
            .map(parameter -> parameter.asType().toString())
            .collect(Collectors.joining(", ", name + "(", ")"));
    if (CURSOR_METHODS.contains(signature)) {
      throw Problem.NAME_CLASH.at(
          method, "clashes with " + signature + ", which a walk's cursor also has. Rename it.");
    }
  }
}
