package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.ModelBuffer;
import dev.colonnade.tests.model.reference.Operands;
import dev.colonnade.tests.model.reference.QueryVerbs;
import dev.colonnade.tests.model.reference.Verb;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** Sends structural changes to the world or a buffer. */
public final class Edits {
  private final Lockstep both;

  Edits(Lockstep both) {
    this.both = both;
  }

  public void make(Route route, Verb verb, Operands with) {
    if (route == Route.WORLD) {
      makeOnWorld(verb, with, () -> verb.call(both.world, both.probes, with));
    } else if (route == Route.DOOR) {
      makeOnWorld(verb, with, () -> DoorCalls.call(both, verb, with));
    } else {
      record(buffer(route), verb, with);
    }
  }

  public void apply(Route route) {
    Buffer buffer = buffer(route);
    Runnable onModel =
        route == Route.DEFAULT_BUFFER
            ? both.hooks::replayDefaultBuffer
            : () -> buffer.model().replay(both.model);
    both.syncPoints.apply(onModel, () -> both.world.apply(buffer.real()));
  }

  public void discard(Route route) {
    buffer(route).real().discard();
    buffer(route).model().discard();
  }

  /** Leaves every buffer empty, whatever hooks record meanwhile. */
  public void drain() {
    both.buffers.keySet().forEach(this::apply);
    both.buffers.keySet().forEach(this::discard);
  }

  /** Replaces every buffer but the default one. They must be empty. */
  public void renewIndependentBuffers() {
    Map<Route, Buffer> fresh = Buffer.allOf(both.world);
    fresh.remove(Route.DEFAULT_BUFFER);
    both.buffers.putAll(fresh);
  }

  /** The entities that the buffers are yet to spawn. */
  int reserved() {
    return both.buffers.values().stream()
        .mapToInt(it -> it.model().counts().pendingEntities())
        .sum();
  }

  /** Tells the model of a call that a real buffer has answered. */
  void recorded(ModelBuffer buffer, Verb verb, Operands with, List<Entity> returned) {
    boolean kept = buffer.offer(verb, with, returned);
    if (!(verb instanceof EntityVerbs.Destroy)) {
      issued(returned, kept ? verb.spawns() : 0);
    }
  }

  private void record(Buffer buffer, Verb verb, Operands with) {
    if (buffer.model().throwsOn(verb, with)) {
      assertThrows(
          IllegalArgumentException.class, () -> verb.call(buffer.real(), both.probes, with));
      return;
    }
    int before = buffer.model().counts().count();
    List<Entity> returned = verb.call(buffer.real(), both.probes, with);
    recorded(buffer.model(), verb, with, returned);
    if (verb instanceof EntityVerbs.Destroy) {
      assertEquals(buffer.model().counts().count() - before, returned.size(), "destroys recorded");
    }
  }

  private void makeOnWorld(Verb verb, Operands with, Supplier<List<Entity>> call) {
    if (verb.isRefused(both.state(), with)) {
      assertThrows(IllegalArgumentException.class, call::get, () -> verb + " " + with);
    } else if (verb instanceof QueryVerbs.QueryWide) {
      both.syncPoints.cross(
          () -> verb.apply(both.model, with, List.of()), () -> assertEquals(List.of(), call.get()));
    } else {
      List<Entity> returned = call.get();
      if (verb instanceof EntityVerbs.Destroy) {
        assertEquals(both.state().isAlive(with.entity()), !returned.isEmpty(), "was alive");
      } else {
        issued(returned, verb.spawns());
      }
      verb.apply(both.model, with, returned);
    }
  }

  private void issued(List<Entity> handles, int expected) {
    assertEquals(expected, handles.size(), "handles issued");
    handles.forEach(both.state().handles()::issued);
  }

  private Buffer buffer(Route route) {
    return switch (route) {
      case DEFAULT_BUFFER -> both.hooks.defaultBuffer();
      case SYSTEM ->
          Objects.requireNonNullElse(both.ticks.systemBuffer(), buffer(Route.LOCAL_BUFFER));
      default -> both.buffers.get(route);
    };
  }
}
