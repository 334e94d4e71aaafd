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

/** Registers users' hooks, turning the log's rows into the records that they take. */
public final class TypedHooks implements HookRegistry {
  private final Catalog catalog;
  private final HookQueue log;

  public TypedHooks(Catalog catalog, HookQueue log) {
    this.catalog = catalog;
    this.log = log;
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
    return log.subscribe(
        typeFor(layout, hook),
        ChangeKind.REPLACE,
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
    return log.subscribe(
        typeFor(layout, hook),
        ChangeKind.REPLACE,
        (source, target, columns, row) ->
            hook.accept(
                new Entity(source),
                new Entity(target),
                layout.read(columns, row - 1),
                layout.read(columns, row)));
  }

  private <T> Subscription on(ChangeKind event, Layout<T> layout, Hook<T> hook) {
    return log.subscribe(
        typeFor(layout, hook),
        event,
        (entity, target, columns, row) ->
            hook.accept(new Entity(entity), layout.read(columns, row)));
  }

  private <T> Subscription onEdge(ChangeKind event, Layout<T> layout, EdgeHook<T> hook) {
    return log.subscribe(
        typeFor(layout, hook),
        event,
        (source, target, columns, row) ->
            hook.accept(new Entity(source), new Entity(target), layout.read(columns, row)));
  }

  private int typeFor(Layout<?> layout, Object hook) {
    Objects.requireNonNull(hook, "The hook is null.");
    return catalog.idOf(layout, "A hook");
  }
}
