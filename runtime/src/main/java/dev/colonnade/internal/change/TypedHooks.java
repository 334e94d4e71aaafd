package dev.colonnade.internal.change;

import dev.colonnade.EdgeHook;
import dev.colonnade.EdgeReplaceHook;
import dev.colonnade.Entity;
import dev.colonnade.Hook;
import dev.colonnade.ReplaceHook;
import dev.colonnade.Subscription;
import dev.colonnade.internal.storage.column.Catalog;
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
    return on(ChangeKind.ADD, layout, hook);
  }

  @Override
  public <T> Subscription onRemove(Layout<T> layout, Hook<T> hook) {
    return on(ChangeKind.REMOVE, layout, hook);
  }

  @Override
  public <T> Subscription onReplace(Layout<T> layout, ReplaceHook<T> hook) {
    return queue.subscribe(
        ChangeKind.REPLACE,
        typeFor(layout, hook),
        (entity, target, columns, row) ->
            hook.accept(
                new Entity(entity), layout.read(columns, row - 1), layout.read(columns, row)));
  }

  @Override
  public <T> Subscription onAddEdge(Layout<T> layout, EdgeHook<T> hook) {
    return onEdge(ChangeKind.ADD, layout, hook);
  }

  @Override
  public <T> Subscription onRemoveEdge(Layout<T> layout, EdgeHook<T> hook) {
    return onEdge(ChangeKind.REMOVE, layout, hook);
  }

  @Override
  public <T> Subscription onReplaceEdge(Layout<T> layout, EdgeReplaceHook<T> hook) {
    return queue.subscribe(
        ChangeKind.REPLACE,
        typeFor(layout, hook),
        (source, target, columns, row) ->
            hook.accept(
                new Entity(source),
                new Entity(target),
                layout.read(columns, row - 1),
                layout.read(columns, row)));
  }

  private <T> Subscription on(ChangeKind kind, Layout<T> layout, Hook<T> hook) {
    return queue.subscribe(
        kind,
        typeFor(layout, hook),
        (entity, target, columns, row) ->
            hook.accept(new Entity(entity), layout.read(columns, row)));
  }

  private <T> Subscription onEdge(ChangeKind kind, Layout<T> layout, EdgeHook<T> hook) {
    return queue.subscribe(
        kind,
        typeFor(layout, hook),
        (source, target, columns, row) ->
            hook.accept(new Entity(source), new Entity(target), layout.read(columns, row)));
  }

  private int typeFor(Layout<?> layout, Object hook) {
    Objects.requireNonNull(hook, "The hook is null.");
    return catalog.idOf(layout, "A hook");
  }
}
