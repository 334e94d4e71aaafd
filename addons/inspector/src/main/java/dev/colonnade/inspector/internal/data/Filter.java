package dev.colonnade.inspector.internal.data;

import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.inspector.internal.http.Refusal;
import dev.colonnade.inspector.internal.http.Request;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Which entities a request asks for. Unlike in a query, a disabled component counts as there. */
public final class Filter {
  private static final int MOST_CONDITIONS = 16;

  /** In the order named, with the types of the conditions and of the enable bits. */
  public final Set<DynamicType> with = new LinkedHashSet<>();

  final Set<DynamicType> without = new LinkedHashSet<>();
  final Set<DynamicType> enabled = new LinkedHashSet<>();
  final Set<DynamicType> disabled = new LinkedHashSet<>();
  final List<Condition> conditions = new ArrayList<>();

  public Filter(Request request, Types types) {
    DynamicType.Kind[] ofEntities = {DynamicType.Kind.COMPONENT, DynamicType.Kind.RELATION};
    request.all("with").forEach(name -> with.add(types.type(name, ofEntities)));
    request.all("without").forEach(name -> without.add(types.type(name, ofEntities)));
    request.all("enabled").forEach(name -> enabled.add(types.enableable(name)));
    request.all("disabled").forEach(name -> disabled.add(types.enableable(name)));
    if (request.all("where").size() > MOST_CONDITIONS) {
      throw Refusal.badInput("A filter takes " + MOST_CONDITIONS + " conditions. Remove some.");
    }
    request.all("where").forEach(text -> conditions.add(Condition.parse(text, types)));
    with.addAll(enabled);
    with.addAll(disabled);
    conditions.forEach(condition -> with.add(condition.field().type()));
  }
}
