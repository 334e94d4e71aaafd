package dev.colonnade.internal.persist.load;

import dev.colonnade.EntityList;
import dev.colonnade.LoadOptions;
import dev.colonnade.internal.change.ChangeKind;
import dev.colonnade.internal.change.HookQueue;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.persist.format.SaveReader;
import dev.colonnade.internal.persist.format.SavedEdges;
import dev.colonnade.internal.persist.format.SavedWorld;
import dev.colonnade.internal.persist.load.StagedWorld.Links;
import dev.colonnade.internal.persist.load.StagedWorld.Rows;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Relations;
import dev.colonnade.internal.storage.SharedValues;
import dev.colonnade.internal.storage.Singletons;
import dev.colonnade.internal.storage.UnhashableValue;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.internal.world.Core;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.Objects;

/** Loads or merges a save. The world is touched only once all of the save has been accepted. */
public final class Loader {
  private final Core core;
  private final StructuralChanges engine;

  public Loader(Core core) {
    this.core = core;
    engine = core.engine;
  }

  public void load(InputStream in, LoadOptions options) throws IOException {
    Evolution evolution = prepare("load", in, options);
    SavedWorld saved = SaveReader.read(in);
    StagedWorld staged = evolution.stage(saved, true);
    requireHashable(staged, new SharedValues());

    // Only hooks need entities destroyed one by one.
    if (engine.hooks.isListening()) {
      core.clearForLoad();
    }
    core.syncPoints.begin("load");
    empty();
    LongList free = new LongList();
    free.addAll(saved.slots().free(), 0, saved.slots().free().length);
    engine.allocator.replace(free, saved.slots().limit());
    Singletons singletons = new Singletons(engine.catalog);
    staged.singletons().forEach((type, value) -> singletons.column(type).copy(value, 0, 0, 1));
    singletons.setTime(saved.time());
    core.singletons.copyFrom(singletons);
    install(staged);
    core.syncPoints.finish();
  }

  public EntityList merge(InputStream in, LoadOptions options) throws IOException {
    Evolution evolution = prepare("merge", in, options);
    SavedWorld saved = SaveReader.read(in);
    StagedWorld staged = evolution.stage(saved, false);
    requireHashable(staged, engine.storage.tables().sharedValues());

    core.syncPoints.begin("merge");
    Renaming renaming = new Renaming(saved.slots(), engine.spawner.lease());
    renaming.apply(staged);
    install(staged);
    core.syncPoints.finish();
    return renaming.handles();
  }

  private Evolution prepare(String call, InputStream in, LoadOptions options) {
    Objects.requireNonNull(in, "The stream is null.");
    core.syncPoints.requireAllowed(call);
    return new Evolution(engine.catalog, options);
  }

  /** Groups the shared values on trial, among themselves and with those that will stay. */
  private static void requireHashable(StagedWorld staged, SharedValues staying) throws IOException {
    SharedValues arriving = new SharedValues();
    try {
      for (Column values : staged.sharedColumns()) {
        for (int row = 0; row < values.capacity(); row++) {
          staying.intern(values, row);
          arriving.retain(arriving.intern(values, row));
        }
      }
    } catch (UnhashableValue failure) {
      throw new IOException(failure.getMessage(), failure.getCause());
    }
  }

  private void empty() {
    engine.finishChanges();
    engine.storage.index().copyFrom(new EntityIndex(), 0, engine.allocator.limit());
    engine.storage.tables().reset(Collections.emptyList());
    engine.relations.copyFrom(new Relations(engine.catalog));
  }

  private void install(StagedWorld staged) {
    engine.storage.index().reserve(engine.allocator.limit());
    new RowInstaller(engine.storage).install(staged);
    staged.relations().forEach((type, links) -> link(engine.relations.of(type), links));
    if (engine.hooks.isListening()) {
      LongList handles = new LongList();
      for (Rows rows : staged.tables()) {
        handles.addAll(rows.handles(), 0, rows.handles().length);
      }
      Arrays.sort(handles.array(), 0, handles.size());
      for (int i = 0; i < handles.size(); i++) {
        logArrival(handles.get(i));
      }
    }
  }

  private void link(Edges edges, Links links) {
    SavedEdges ends = links.ends();
    int[] rows = new int[ends.sources().length];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = engine.relations.add(edges, ends.sources()[i], ends.targets()[i]);
      edges.write(rows[i], links.payloads().columns(), i);
    }
    for (int number : ends.incoming()) {
      edges.moveLast(rows[number], Edges.IN);
    }
  }

  private void logArrival(long entity) {
    Entities storage = engine.storage;
    HookQueue hooks = engine.hooks;
    for (int type : storage.shape(entity).archetype().types()) {
      if (hooks.hears(type, ChangeKind.ADD) && !engine.catalog.is(type, Layout.RELATION)) {
        Object columns = storage.columns(entity, type);
        hooks.log(type, ChangeKind.ADD, entity, 0, columns, storage.row(entity, type));
      }
    }
    for (Edges edges : engine.relations.all()) {
      int edge = hooks.hears(edges.type(), ChangeKind.ADD) ? edges.first(entity, Edges.OUT) : 0;
      for (; edge != 0; edge = edges.after(edge, Edges.OUT)) {
        Object columns = edges.payload().columns();
        hooks.log(edges.type(), ChangeKind.ADD, entity, edges.target(edge), columns, edge);
      }
    }
  }
}
