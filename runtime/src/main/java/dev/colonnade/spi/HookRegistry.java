package dev.colonnade.spi;

import dev.colonnade.EdgeHook;
import dev.colonnade.EdgeReplaceHook;
import dev.colonnade.Hook;
import dev.colonnade.ReplaceHook;
import dev.colonnade.Subscription;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Registers a world's hooks. */
public interface HookRegistry {
  /**
   * {@return the registration of a hook for additions of a component}
   *
   * @param <T> the record
   * @param layout the component
   * @param hook the hook
   */
  <T> Subscription onAdd(Layout<T> layout, Hook<T> hook);

  /**
   * {@return the registration of a hook for overwritten components}
   *
   * @param <T> the record
   * @param layout the component
   * @param hook the hook
   */
  <T> Subscription onReplace(Layout<T> layout, ReplaceHook<T> hook);

  /**
   * {@return the registration of a hook for removals of a component}
   *
   * @param <T> the record
   * @param layout the component
   * @param hook the hook
   */
  <T> Subscription onRemove(Layout<T> layout, Hook<T> hook);

  /**
   * {@return the registration of a hook for added edges}
   *
   * @param <T> the record
   * @param layout the relation
   * @param hook the hook
   */
  <T> Subscription onAddEdge(Layout<T> layout, EdgeHook<T> hook);

  /**
   * {@return the registration of a hook for overwritten edges}
   *
   * @param <T> the record
   * @param layout the relation
   * @param hook the hook
   */
  <T> Subscription onReplaceEdge(Layout<T> layout, EdgeReplaceHook<T> hook);

  /**
   * {@return the registration of a hook for removed edges}
   *
   * @param <T> the record
   * @param layout the relation
   * @param hook the hook
   */
  <T> Subscription onRemoveEdge(Layout<T> layout, EdgeHook<T> hook);

  /**
   * {@return the registration of a hook for changes to a component's value}
   *
   * @param <T> the record
   * @param layout the component
   * @param hook the hook
   */
  <T> Subscription onChange(Layout<T> layout, ReplaceHook<T> hook);

  /**
   * {@return the registration of a hook for changes to a singleton's value}
   *
   * @param <T> the record
   * @param layout the singleton
   * @param hook the hook
   */
  <T> Subscription onChangeSingleton(Layout<T> layout, BiConsumer<T, T> hook);

  /**
   * {@return the registration of a hook for events}
   *
   * @param <T> the record
   * @param layout the event
   * @param hook the hook
   */
  <T> Subscription onEmit(Layout<T> layout, Consumer<T> hook);
}
