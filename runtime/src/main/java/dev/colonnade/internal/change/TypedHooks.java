package dev.colonnade.internal.change;

import dev.colonnade.EdgeHook;
import dev.colonnade.EdgeReplaceHook;
import dev.colonnade.Entity;
import dev.colonnade.Hook;
import dev.colonnade.ReplaceHook;
import dev.colonnade.Subscription;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.StoredValues;
import dev.colonnade.spi.HookRegistry;
import dev.colonnade.spi.Layout;
import java.util.Objects;

/** Registers users' hooks, turning the queue's rows into the records that they take. */
final class TypedHooks implements HookRegistry {
  private final Catalog catalog;
  private final HookQueue queue;

  TypedHooks(Catalog catalog, HookQueue queue) {
    this.catalog = catalog;
    this.queue = queue;
  }

  @Override
  public <T> Subscription onAdd(Layout<T> layout, Hook<T> hook) {
    return on(ChangeKind.ADD, new Values<>(layout, "onAdd"), hook);
  }

  @Override
  public <T> Subscription onRemove(Layout<T> layout, Hook<T> hook) {
    return on(ChangeKind.REMOVE, new Values<>(layout, "onRemove"), hook);
  }

  @Override
  public <T> Subscription onReplace(Layout<T> layout, ReplaceHook<T> hook) {
    Values<T> values = new Values<>(layout, "onReplace");
    return queue.subscribe(
        ChangeKind.REPLACE,
        typeFor(layout, hook),
        (entity, target, columns, row) ->
            hook.accept(
                new Entity(entity),
                values.read(entity, columns, row - 1),
                values.read(entity, columns, row)));
  }

  @Override
  public <T> Subscription onAddEdge(Layout<T> layout, EdgeHook<T> hook) {
    return onEdge(ChangeKind.ADD, new Values<>(layout, "onAdd"), hook);
  }

  @Override
  public <T> Subscription onRemoveEdge(Layout<T> layout, EdgeHook<T> hook) {
    return onEdge(ChangeKind.REMOVE, new Values<>(layout, "onRemove"), hook);
  }

  @Override
  public <T> Subscription onReplaceEdge(Layout<T> layout, EdgeReplaceHook<T> hook) {
    Values<T> values = new Values<>(layout, "onReplace");
    return queue.subscribe(
        ChangeKind.REPLACE,
        typeFor(layout, hook),
        (source, target, columns, row) ->
            hook.accept(
                new Entity(source),
                new Entity(target),
                values.read(source, columns, row - 1),
                values.read(source, columns, row)));
  }

  private <T> Subscription on(ChangeKind kind, Values<T> values, Hook<T> hook) {
    return queue.subscribe(
        kind,
        typeFor(values.layout, hook),
        (entity, target, columns, row) ->
            hook.accept(new Entity(entity), values.read(entity, columns, row)));
  }

  private <T> Subscription onEdge(ChangeKind kind, Values<T> values, EdgeHook<T> hook) {
    return queue.subscribe(
        kind,
        typeFor(values.layout, hook),
        (source, target, columns, row) ->
            hook.accept(new Entity(source), new Entity(target), values.read(source, columns, row)));
  }

  private int typeFor(Layout<?> layout, Object hook) {
    Objects.requireNonNull(hook, "The hook is null.");
    return catalog.idOf(layout, "A hook");
  }

  /** Builds the records for one kind of hook. */
  private record Values<T>(Layout<T> layout, String verb) {
    T read(long entity, Object columns, int row) {
      try {
        return layout.read(columns, row);
      } catch (RuntimeException refusal) {
        throw lost(entity, StoredValues.fields(layout, columns, row), refusal);
      }
    }

    private IllegalArgumentException lost(long entity, String stored, RuntimeException refusal) {
      return new IllegalArgumentException(
          String.format(
              "An %s%s hook was not called for %s, because the record's constructor refuses the"
                  + " stored %s. A field's setter and a batch's arrays skip the constructor: write"
                  + " only what it accepts, or use set.",
              verb, layout.name(), Handles.text(entity), stored),
          refusal);
    }
  }
}
