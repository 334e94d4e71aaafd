package dev.colonnade.inspector.internal.action;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.inspector.internal.data.Texts;
import dev.colonnade.inspector.internal.data.TypedValues;
import dev.colonnade.inspector.internal.data.Types;
import dev.colonnade.inspector.internal.http.Refusal;
import dev.colonnade.inspector.internal.http.Request;
import dev.colonnade.inspector.internal.time.History;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the page's changes. Each is checked whole before the world is touched. */
public final class Editor {
  private final World world;
  private final Types types;
  private final DynamicWorld door;
  private final History history;

  public Editor(World world, Types types, History history) {
    this.world = world;
    this.types = types;
    this.history = history;
    door = types.door;
  }

  public void set(Request request) {
    String name = request.text("type");
    if (request.find("entity") == null) {
      DynamicType singleton = types.type(name, DynamicType.Kind.SINGLETON);
      door.setSingleton(edited(door.getSingleton(singleton), request));
    } else if (request.find("target") == null) {
      DynamicType component = types.component(name);
      Entity entity = holder(request, component);
      door.set(entity, edited(door.get(entity, component), request));
    } else {
      setEdge(types.type(name, DynamicType.Kind.RELATION), request);
    }
    finish();
  }

  public void add(Request request) {
    Entity entity = living(request, "entity");
    DynamicType component = types.component(request.text("type"));
    if (door.has(entity, component)) {
      throw Refusal.notNow(Texts.of(entity) + " already has " + component + ". Edit it instead.");
    }
    door.add(entity, edited(component.defaults(), request));
    finish();
  }

  public void remove(Request request) {
    DynamicType component = types.component(request.text("type"));
    door.remove(holder(request, component), component);
    finish();
  }

  public void enable(Request request) {
    DynamicType component = types.enableable(request.text("type"));
    door.setEnabled(holder(request, component), component, request.flag("enabled"));
    finish();
  }

  public void destroy(Request request) {
    world.destroy(living(request, "entity"));
    finish();
  }

  private void setEdge(DynamicType relation, Request request) {
    Entity source = living(request, "entity");
    Entity target = living(request, "target");
    for (Entity each : door.targets(source, relation)) {
      if (each.equals(target)) {
        door.addEdge(source, target, edited(door.getEdge(source, target, relation), request));
        return;
      }
    }
    throw Refusal.notNow("That edge is gone. Pause the program to edit what changes quickly.");
  }

  /** {@return a value with the typed fields, which its constructor takes unaltered} */
  private DynamicValue edited(DynamicValue original, Request request) {
    DynamicValue value = original;
    for (Map.Entry<String, @Nullable String> typed : request.fields().entrySet()) {
      try {
        DynamicField field = types.field(typed.getKey(), original.type().kind());
        Object parsed = TypedValues.parse(field, typed.getValue());
        if (parsed instanceof Entity other && !other.equals(Entity.NONE) && !world.isAlive(other)) {
          throw Refusal.badInput(Texts.of(other) + " is not alive. Type a living one, or none.");
        }
        value = value.with(field, parsed);
      } catch (Refusal refusal) {
        throw refusal.beside(typed.getKey());
      } catch (IllegalArgumentException ofAnotherType) {
        throw Refusal.badInput(String.valueOf(ofAnotherType.getMessage())).beside(typed.getKey());
      }
    }
    try {
      value.toRecord();
      return value;
    } catch (IllegalArgumentException refused) {
      throw blame(refused, value.type(), request.fields().keySet());
    }
  }

  /** Puts a constructor's refusal beside the typed field that it names, or else the first. */
  private static Refusal blame(
      IllegalArgumentException refused, DynamicType type, Set<String> typedKeys) {
    Throwable cause = refused.getCause();
    String reason =
        cause == null
            ? String.valueOf(refused.getMessage())
            : type + " refuses this: " + Objects.toString(cause.getMessage(), cause.toString());
    Set<String> words = new HashSet<>(List.of(reason.split("\\P{javaJavaIdentifierPart}+", -1)));
    Refusal refusal = Refusal.badInput(Texts.cut(reason, 500));
    return Stream.concat(
            typedKeys.stream()
                .filter(key -> words.contains(key.substring(key.lastIndexOf('.') + 1))),
            typedKeys.stream())
        .findFirst()
        .map(refusal::beside)
        .orElse(refusal);
  }

  /** Lets hooks hear of the change at once, even while paused. */
  private void finish() {
    try {
      world.sync();
    } catch (RuntimeException failure) {
      throw Refusal.logged("The inspector's edit was made, but then a hook threw.", failure);
    } finally {
      history.noteEdit();
    }
  }

  private Entity holder(Request request, DynamicType component) {
    Entity entity = living(request, "entity");
    if (!door.has(entity, component)) {
      throw Refusal.notNow(Texts.of(entity) + " has no " + component + " now. Add it first.");
    }
    return entity;
  }

  private Entity living(Request request, String parameter) {
    return TypedValues.living(request.text(parameter), world);
  }
}
