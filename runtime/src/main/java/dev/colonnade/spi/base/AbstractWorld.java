package dev.colonnade.spi.base;

import dev.colonnade.Checkpoint;
import dev.colonnade.ChildOf;
import dev.colonnade.Commands;
import dev.colonnade.ComponentType;
import dev.colonnade.Difference;
import dev.colonnade.EdgeHook;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.LoadOptions;
import dev.colonnade.Schedule;
import dev.colonnade.Subscription;
import dev.colonnade.TableInfo;
import dev.colonnade.Time;
import dev.colonnade.World;
import dev.colonnade.internal.command.Budgets;
import dev.colonnade.internal.persist.Loader;
import dev.colonnade.internal.persist.Prefab;
import dev.colonnade.internal.persist.Saver;
import dev.colonnade.internal.persist.WorldDiff;
import dev.colonnade.internal.persist.WorldImage;
import dev.colonnade.internal.schedule.ScheduleBuilder;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Times;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.world.CheckedChanges;
import dev.colonnade.internal.world.CheckedReads;
import dev.colonnade.internal.world.Descriptions;
import dev.colonnade.internal.world.SyncPoints;
import dev.colonnade.spi.ChangeSink;
import dev.colonnade.spi.ChildOfLayout;
import dev.colonnade.spi.SchemaSpec;
import dev.colonnade.spi.Spi;
import dev.colonnade.spi.Store;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/**
 * The base of a generated world, which hands each call to the part that does the work.
 *
 * @param <C> the schema's commands type
 */
public abstract class AbstractWorld<C extends Commands> extends AbstractChanges implements World {
  final SyncPoints syncPoints;
  private final WorldData data;
  private final CheckedReads store;
  private final Function<ChangeSink, C> newCommands;
  private final C commands;
  private final Saver saver;

  /**
   * Creates an empty world.
   *
   * @param schema what it can hold
   * @param newCommands the constructor of the schema's {@link AbstractCommands}
   */
  protected AbstractWorld(SchemaSpec schema, Function<ChangeSink, C> newCommands) {
    this(new SyncPoints(new WorldData(schema, Integer.MAX_VALUE)), newCommands);
  }

  private AbstractWorld(SyncPoints syncPoints, Function<ChangeSink, C> newCommands) {
    super(new CheckedChanges(syncPoints));
    this.syncPoints = syncPoints;
    this.newCommands = newCommands;
    data = syncPoints.data;
    store = new CheckedReads(syncPoints.changes);
    saver = data.spare.track(new Saver(syncPoints));
    commands = newCommands.apply(syncPoints.defaultBuffer);
  }

  /** {@return the values, edges and hooks, for the typed methods} */
  protected final Store store() {
    return store;
  }

  @Override
  public final boolean isAlive(Entity entity) {
    data.requireSound();
    return data.entities.isAlive(Spi.bits(entity, "entity"));
  }

  @Override
  public final int entityCount() {
    data.requireSound();
    return data.index.count();
  }

  @Override
  public final Time time() {
    data.requireSound();
    return data.singletons.time;
  }

  @Override
  public final void resetTime(Time time) {
    data.requireSound();
    syncPoints.gate.requireNoRun("resetTime");
    data.clock.requireWritable();
    data.singletons.time = Times.requireSettable(time);
  }

  @Override
  public final C commands() {
    return commands;
  }

  @Override
  public final C createCommands() {
    return newCommands.apply(syncPoints.defaultBuffer.newSibling(Budgets.NONE));
  }

  @Override
  public final C createCommands(int budget) {
    return newCommands.apply(syncPoints.defaultBuffer.newSibling(Budgets.require(budget)));
  }

  @Override
  public final C createLocalCommands() {
    return newCommands.apply(syncPoints.defaultBuffer.newLocal(Budgets.NONE).sink());
  }

  @Override
  public final C createLocalCommands(int budget) {
    return newCommands.apply(syncPoints.defaultBuffer.newLocal(Budgets.require(budget)).sink());
  }

  @Override
  public final void sync() {
    syncPoints.sync("sync");
  }

  @Override
  public final void apply(Commands buffer) {
    syncPoints.apply(AbstractCommands.bufferOf(buffer, data));
  }

  @Override
  public final void clear() {
    syncPoints.clear();
  }

  @Override
  public final void reserve(int count, Class<? extends Record> bundle) {
    Handles.requireSpawnCount(count);
    int id = data.catalog.bundleOf(bundle);
    syncPoints.syncThen("reserve", () -> syncPoints.changes.spawner.reserve(count, id));
  }

  @Override
  public final void trim() {
    syncPoints.syncThen("trim", data.spare::trim);
  }

  @Override
  public final EntityPrefab capture(Entity root) {
    return new Prefab(store.capture(root));
  }

  @Override
  public final EntityPrefab capture(EntityList entities) {
    return new Prefab(store.capture(entities));
  }

  @Override
  public final EntityPrefab loadPrefab(InputStream in, LoadOptions options) throws IOException {
    return new Loader(syncPoints).loadPrefab(in, options);
  }

  @Override
  public final List<ComponentType<?>> componentTypes() {
    return data.catalog.components;
  }

  @Override
  public final boolean has(Entity entity, ComponentType<?> type) {
    return store.has(Spi.bits(entity, "entity"), idOf(type));
  }

  @Override
  public final <T> T get(Entity entity, ComponentType<T> type) {
    long bits = Spi.bits(entity, "entity");
    int id = idOf(type);
    return layoutOf(type).read(store.columnsToRead(bits, id), data.entities.row(bits, id));
  }

  @Override
  public final <T> void set(Entity entity, ComponentType<T> type, T value) {
    long bits = Spi.bits(entity, "entity");
    int id = idOf(type);
    if (type.isShared()) {
      throw new IllegalArgumentException(
          type.name() + " is shared, so it cannot be written in place. Use add to change it.");
    }
    data.clock.requireWritable();
    layoutOf(type)
        .write(store.columns(bits, id), data.entities.row(bits, id), checked(type, value));
    store.rekey(bits, id);
  }

  @Override
  public final List<TableInfo> tables() {
    return new Descriptions(data).tables();
  }

  @Override
  public final String describe() {
    return new Descriptions(data).world();
  }

  @Override
  public final String describe(Entity entity) {
    return new Descriptions(data).entity(Spi.bits(entity, "entity"));
  }

  @Override
  public final Entity parentOf(Entity child) {
    return new Entity(data.tree.parent(store.alive(child, "find the parent")));
  }

  @Override
  public final EntityList childrenOf(Entity parent, EntityList into) {
    return store.sources(store.alive(parent, "list the children"), Catalog.CHILD_OF, into);
  }

  @Override
  public final EntityList ancestorsOf(Entity entity, EntityList into) {
    return data.tree.ancestors(store.alive(entity, "list the ancestors"), into);
  }

  @Override
  public final EntityList descendantsOf(Entity entity, EntityList into) {
    return data.tree.descendants(store.alive(entity, "list the descendants"), into);
  }

  @Override
  public final Subscription onAttach(EdgeHook<ChildOf> hook) {
    return store.hooks().onAddEdge(ChildOfLayout.LAYOUT, hook);
  }

  @Override
  public final Subscription onDetach(EdgeHook<ChildOf> hook) {
    return store.hooks().onRemoveEdge(ChildOfLayout.LAYOUT, hook);
  }

  @Override
  public final Checkpoint checkpoint() {
    return new WorldImage(syncPoints).capture("checkpoint");
  }

  @Override
  public final void checkpointInto(Checkpoint checkpoint) {
    WorldImage.of(checkpoint, syncPoints).capture("checkpointInto");
  }

  @Override
  public final void restore(Checkpoint checkpoint) {
    WorldImage.of(checkpoint, syncPoints).restore();
  }

  @Override
  public final Subscription onRestore(Runnable hook) {
    Objects.requireNonNull(hook, "The hook is null.");
    return store.hooks().onRestore(() -> syncPoints.gate.readInHook(hook));
  }

  @Override
  public final long checksum() {
    return saver.checksum();
  }

  @Override
  public final Optional<Difference> diff(World other) {
    return WorldDiff.between(syncPoints, syncPointsOf(other));
  }

  @Override
  public final void save(OutputStream out) throws IOException {
    saver.save(out);
  }

  @Override
  public final void save(Path file) throws IOException {
    saver.save(file);
  }

  @Override
  public final void load(InputStream in, LoadOptions options) throws IOException {
    new Loader(syncPoints).load(in, options);
  }

  @Override
  public final EntityList merge(InputStream in, LoadOptions options) throws IOException {
    return new Loader(syncPoints).merge(in, options);
  }

  /** {@return what {@link Schedule#builder} returns for this world} */
  public final Schedule.Builder newScheduleBuilder() {
    return new ScheduleBuilder(syncPoints, this, newCommands);
  }

  @Override
  public final String toString() {
    return data.catalog.name
        + "World["
        + (data.damage == null ? entityCount() + " entities" : "damaged")
        + "]";
  }

  static SyncPoints syncPointsOf(World world) {
    if (Objects.requireNonNull(world, "The world is null.") instanceof AbstractWorld<?> known) {
      return known.syncPoints;
    }
    throw new IllegalArgumentException(
        "This world was not generated from a @Schema. Use one made by a generated create().");
  }
}
