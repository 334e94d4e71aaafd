package dev.colonnade.internal.change;

import dev.colonnade.EdgeHook;
import dev.colonnade.EdgeReplaceHook;
import dev.colonnade.Entity;
import dev.colonnade.Hook;
import dev.colonnade.ReplaceHook;
import dev.colonnade.Subscription;
import dev.colonnade.internal.change.HookQueue.Delivery;
import dev.colonnade.internal.shadow.Shadows;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.StoredValues;
import dev.colonnade.spi.HookRegistry;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Registers users' hooks, turning the queue's rows into the records that they take. */
public final class TypedHooks implements HookRegistry {
  /** Takes values as they are stored. A row is -1 before an add, and after a removal. */
  public interface RowHook {
    void accept(long entity, long target, Column values, int oldRow, int row);
  }

  private final WorldData data;
  private final HookQueue queue;
  private final Shadows shadows;
  private final Reporter reporter;

  TypedHooks(WorldData data, Audience audience, Reporter reporter) {
    this.data = data;
    this.reporter = reporter;
    queue = audience.hooks;
    shadows = audience.shadows;
  }

  @Override
  public <T> Subscription onAdd(Layout<T> layout, Hook<T> hook) {
    return on(ChangeKind.ADD, new Values<>(layout, "onAdd", hook), hook);
  }

  @Override
  public <T> Subscription onRemove(Layout<T> layout, Hook<T> hook) {
    return on(ChangeKind.REMOVE, new Values<>(layout, "onRemove", hook), hook);
  }

  @Override
  public <T> Subscription onReplace(Layout<T> layout, ReplaceHook<T> hook) {
    Values<T> values = new Values<>(layout, "onReplace", hook);
    return values.subscribe(
        ChangeKind.REPLACE,
        (entity, target, row) ->
            hook.accept(
                new Entity(entity), values.read(entity, row - 1), values.read(entity, row)));
  }

  @Override
  public <T> Subscription onChange(Layout<T> layout, ReplaceHook<T> hook) {
    Values<T> values = new Values<>(layout, "onChange", hook);
    return watch(
        values.type,
        (entity, oldRow, row) ->
            hook.accept(
                new Entity(entity),
                values.readOld(entity, (int) oldRow),
                values.read(entity, row)));
  }

  @Override
  public <T> Subscription onChangeSingleton(Layout<T> layout, BiConsumer<T, T> hook) {
    Values<T> values = new Values<>(layout, "onChange", hook);
    return watch(
        values.type,
        (entity, oldRow, row) -> hook.accept(values.readOld(0, (int) oldRow), values.read(0, row)));
  }

  @Override
  public <T> Subscription onEmit(Layout<T> layout, Consumer<T> hook) {
    Values<T> values = new Values<>(layout, "onEmit", hook);
    return values.subscribe(
        ChangeKind.EMIT, (entity, target, row) -> hook.accept(values.read(0, row)));
  }

  @Override
  public <T> Subscription onAddEdge(Layout<T> layout, EdgeHook<T> hook) {
    return onEdge(ChangeKind.ADD, new Values<>(layout, "onAdd", hook), hook);
  }

  @Override
  public <T> Subscription onRemoveEdge(Layout<T> layout, EdgeHook<T> hook) {
    return onEdge(ChangeKind.REMOVE, new Values<>(layout, "onRemove", hook), hook);
  }

  @Override
  public <T> Subscription onReplaceEdge(Layout<T> layout, EdgeReplaceHook<T> hook) {
    Values<T> values = new Values<>(layout, "onReplace", hook);
    return values.subscribe(
        ChangeKind.REPLACE,
        (source, target, row) ->
            hook.accept(
                new Entity(source),
                new Entity(target),
                values.read(source, row - 1),
                values.read(source, row)));
  }

  /** Registers one hook for all that happens to the values of a type. */
  public Subscription onRows(int type, RowHook hook) {
    List<Subscription> parts = new ArrayList<>();
    if (data.catalog.is(type, Layout.RELATION)) {
      parts.add(
          queue.subscribe(
              HookQueue.channel(ChangeKind.REPLACE, type),
              (entity, target, row) ->
                  hook.accept(entity, target, queue.column(type), row - 1, row)));
    } else if (data.catalog.hasFields(type)) {
      parts.add(
          watch(
              type,
              (entity, oldRow, row) ->
                  hook.accept(entity, 0, queue.column(type), (int) oldRow, row)));
    }
    parts.add(
        queue.subscribe(
            HookQueue.channel(ChangeKind.ADD, type),
            (entity, target, row) -> hook.accept(entity, target, queue.column(type), -1, row)));
    parts.add(
        queue.subscribe(
            HookQueue.channel(ChangeKind.REMOVE, type),
            (entity, target, row) -> hook.accept(entity, target, queue.column(type), row, -1)));
    return () -> parts.forEach(Subscription::close);
  }

  public Subscription onRestore(Runnable hook) {
    return queue.subscribe(HookQueue.RESTORES, (entity, target, row) -> hook.run());
  }

  private <T> Subscription on(ChangeKind kind, Values<T> values, Hook<T> hook) {
    return values.subscribe(
        kind, (entity, target, row) -> hook.accept(new Entity(entity), values.read(entity, row)));
  }

  private <T> Subscription onEdge(ChangeKind kind, Values<T> values, EdgeHook<T> hook) {
    return values.subscribe(
        kind,
        (source, target, row) ->
            hook.accept(new Entity(source), new Entity(target), values.read(source, row)));
  }

  /** Keeps a type watched for as long as it has a hook for its writes. */
  private Subscription watch(int type, Delivery delivery) {
    try {
      shadows.watch(type, reporter);
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
    return queue.subscribe(
        HookQueue.channel(ChangeKind.WRITE, type),
        new Delivery() {
          @Override
          public void deliver(long entity, long target, int row) {
            delivery.deliver(entity, target, row);
          }

          @Override
          public void close() {
            if (!queue.hears(ChangeKind.WRITE, type)) {
              shadows.unwatch(type);
            }
          }
        });
  }

  /** Builds the records for one hook. */
  private final class Values<T> {
    private final Layout<T> layout;
    private final String verb;
    private final int type;

    Values(Layout<T> layout, String verb, Object hook) {
      this.layout = layout;
      this.verb = verb;
      Objects.requireNonNull(hook, "The hook is null.");
      type = data.catalog.idOf(layout, "A hook");
    }

    Subscription subscribe(ChangeKind kind, Delivery delivery) {
      return queue.subscribe(HookQueue.channel(kind, type), delivery);
    }

    /** The entity is 0 for a singleton or an event. */
    T read(long entity, int row) {
      return read(entity, row, "stored");
    }

    T readOld(long entity, int row) {
      return read(entity, row, "earlier");
    }

    private T read(long entity, int row, String which) {
      Object columns = queue.column(type).columns();
      try {
        return layout.read(columns, row);
      } catch (RuntimeException refusal) {
        throw lost(entity, which + " " + StoredValues.fields(layout, columns, row), refusal);
      }
    }

    private IllegalArgumentException lost(long entity, String stored, RuntimeException refusal) {
      return new IllegalArgumentException(
          String.format(
              "An %s%s hook was not called%s, because the record's constructor refuses the"
                  + " %s. A field's setter and a batch's arrays skip the constructor: write"
                  + " only what it accepts, or use set.",
              verb, layout.name(), entity == 0 ? "" : " for " + Handles.text(entity), stored),
          refusal);
    }
  }
}
