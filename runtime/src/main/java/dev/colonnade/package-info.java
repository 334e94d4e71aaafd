/**
 * An archetype entity-component system. Annotate records and methods, and the processor generates
 * their typed API: for a schema {@code Game}, start with {@code GameWorld.create()}.
 *
 * <dl>
 *   <dt>Declare data
 *   <dd>{@link Component}, {@link Bundle}, {@link Singleton} and {@link ByReference}; list it in a
 *       {@link Schema}.
 *   <dt>Spawn, change and destroy entities
 *   <dd>{@link Changes}, made at once by a {@link World} or later by {@link Commands}, whose losses
 *       {@link CommandStats} counts; {@link Entity} and {@link EntityList}.
 *   <dt>React to changes and events
 *   <dd>{@link Hook}, {@link ReplaceHook}, {@link EdgeHook}, {@link EdgeReplaceHook} and {@link
 *       Subscription}; {@link WorldEvent} declares an event.
 *   <dt>Find entities
 *   <dd>{@link Query}, {@link Maybe}, {@link HandleView} and {@link EntityQuery}; by value, {@link
 *       IndexKey}.
 *   <dt>Run systems, on one thread or many
 *   <dd>{@link ForEach} and {@link Run} give a {@link SystemTask} for a {@link Schedule}, which
 *       advances {@link Time}; {@link KeyedRandom} gives them numbers that repeat.
 *   <dt>Link entities
 *   <dd>{@link Relation}; for parents and children, {@link Hierarchy}, {@link ChildOf} and {@link
 *       ChildOfView}.
 *   <dt>Copy entities, within a world or to another
 *   <dd>{@link EntityPrefab}.
 *   <dt>Roll back, and find a desync
 *   <dd>{@link WorldState}, {@link Checkpoint} and {@link Difference}.
 *   <dt>Save
 *   <dd>{@link WorldState}; for reference fields, {@link SaveWith}, {@link Codec} and {@link
 *       Transient}.
 *   <dt>Load a save from an earlier release
 *   <dd>{@link FormerName}, {@link Default}, {@link LoadOptions} and {@link SavedValue}.
 *   <dt>Write a tool
 *   <dd>{@link dev.colonnade.dynamic}; also {@link ComponentType}, {@link FieldDescriptor}, {@link
 *       FieldKind} and {@link TableInfo}.
 * </dl>
 */
@NullMarked
package dev.colonnade;

import org.jspecify.annotations.NullMarked;
