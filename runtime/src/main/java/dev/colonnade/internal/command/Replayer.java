package dev.colonnade.internal.command;

import dev.colonnade.internal.change.RunChanges;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.UnhashableValue;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.spi.Layout;

/** Carries out a batch in order, at a sync point, skipping what the world would refuse. */
public final class Replayer {
  private final StructuralChanges engine;
  private final Entities storage;
  private final Failures failures;
  private long skipped;

  /** Creates a replayer that leaves what a user's code throws in {@code failures}. */
  public Replayer(StructuralChanges engine, Failures failures) {
    this.engine = engine;
    this.failures = failures;
    storage = engine.storage;
  }

  /** {@return how many commands were skipped} */
  long replay(CommandList batch) {
    skipped = 0;
    for (int at = 0; at < batch.size; ) {
      try {
        at = replayLike(batch, at);
      } catch (UnhashableValue failure) {
        failures.add(failure);
        at = skipSharing(batch, at);
      }
    }
    return skipped;
  }

  /**
   * Replays a command and maybe the like ones after it, and returns where they end. One that
   * carries a shared value goes alone, so that it can be skipped.
   */
  private int replayLike(CommandList batch, int at) {
    int op = batch.ops[at];
    int end = at + 1;
    switch (Op.kind(op)) {
      case Op.SPAWN -> end = spawn(batch, at);
      case Op.SPAWN_MANY -> end = spawnMany(batch, at);
      case Op.DESTROY -> end = destroy(batch, at);
      case Op.ADD -> end = addOrRemove(batch, at, true);
      case Op.REMOVE -> end = addOrRemove(batch, at, false);
      case Op.ADD_BUNDLE -> addBundle(batch, batch.arguments[at], Op.id(op));
      case Op.ENABLE, Op.DISABLE -> end = setEnabled(batch, at);
      case Op.LINK, Op.UNLINK -> changeEdge(batch, batch.arguments[at], batch.arguments[end++], op);
      default -> changeAll(batch, batch.queries.get((int) batch.arguments[at]), op);
    }
    return end;
  }

  /** Skips a command that carries a shared value, and returns where it ends. */
  private int skipSharing(CommandList batch, int at) {
    int kind = Op.kind(batch.ops[at]);
    int id = Op.id(batch.ops[at]);
    if (kind == Op.ADD || kind == Op.ADD_ALL) {
      batch.payloads.skip(id, 1);
    } else {
      skipBundle(batch, id, 1);
    }
    int first = kind == Op.SPAWN_MANY ? at + 1 : at;
    int count = kind == Op.SPAWN_MANY ? (int) batch.arguments[at] : 1;
    if (kind == Op.SPAWN || kind == Op.SPAWN_MANY) {
      engine.allocator.release(batch.arguments, first, first + count);
    }
    skipped += count;
    return first + count;
  }

  private static int endOfLike(CommandList batch, int at) {
    int[] ops = batch.ops;
    int size = batch.size;
    int op = ops[at];
    for (int end = at + 1; end < size; end++) {
      if (ops[end] != op) {
        return end;
      }
    }
    return size;
  }

  private int spawn(CommandList batch, int at) {
    int bundle = Op.id(batch.ops[at]);
    int end = engine.spawner.hasOneTable(bundle) ? endOfLike(batch, at) : at + 1;
    engine.spawner.replay(bundle, batch.payloads, batch.arguments, at, end - at);
    skipBundle(batch, bundle, end - at);
    return end;
  }

  private int spawnMany(CommandList batch, int at) {
    int bundle = Op.id(batch.ops[at]);
    int count = (int) batch.arguments[at];
    engine.spawner.replayCopies(bundle, batch.payloads, batch.arguments, at + 1, count);
    skipBundle(batch, bundle, 1);
    return at + 1 + count;
  }

  private int destroy(CommandList batch, int from) {
    int end = endOfLike(batch, from);
    for (int at = from; at < end; ) {
      int done = engine.runs.destroy(batch.arguments, at, end);
      at += done;
      for (int stop = done > 0 ? at : Math.min(at + RunChanges.SHORTEST_RUN, end);
          at < stop;
          at++) {
        if (storage.isAlive(batch.arguments[at])) {
          engine.destroyer.destroy(batch.arguments[at]);
        }
      }
    }
    return end;
  }

  private int addOrRemove(CommandList batch, int from, boolean adding) {
    int type = Op.id(batch.ops[from]);
    int end = engine.catalog.is(type, Layout.SHARED) ? from + 1 : endOfLike(batch, from);
    boolean isRelation = engine.catalog.is(type, Layout.RELATION);
    int nextTry = isRelation ? end : from;
    for (int at = from; at < end; ) {
      int done = 0;
      if (at >= nextTry) {
        done = engine.runs.change(batch.arguments, at, end, type, adding, batch.payloads);
        nextTry = at + (done == 0 ? RunChanges.SHORTEST_RUN : done);
      }
      if (done == 0) {
        changeOne(batch, batch.arguments[at], type, adding, isRelation);
        done = 1;
      }
      if (adding) {
        batch.payloads.skip(type, done);
      }
      at += done;
    }
    return end;
  }

  private void changeOne(
      CommandList batch, long entity, int type, boolean adding, boolean isRelation) {
    if (!storage.isAlive(entity)) {
      skipped++;
    } else if (adding) {
      engine.components.add(entity, type, batch.payloads);
    } else if (isRelation) {
      engine.edges.unlinkAny(entity, type);
    } else {
      engine.components.remove(entity, type);
    }
  }

  private void addBundle(CommandList batch, long entity, int bundle) {
    if (storage.isAlive(entity)) {
      engine.components.addBundle(entity, bundle, batch.payloads);
    } else {
      skipped++;
    }
    skipBundle(batch, bundle, 1);
  }

  private int setEnabled(CommandList batch, int from) {
    int op = batch.ops[from];
    int end = endOfLike(batch, from);
    skipped +=
        engine.runs.setEnabled(batch.arguments, from, end, Op.id(op), Op.kind(op) == Op.ENABLE);
    return end;
  }

  private void changeEdge(CommandList batch, long source, long target, int op) {
    int type = Op.id(op);
    boolean linking = Op.kind(op) == Op.LINK;
    if (!storage.isAlive(source)
        || !storage.isAlive(target)
        || (linking && type == Catalog.CHILD_OF && engine.tree.closesCycle(source, target))) {
      skipped++;
    } else if (linking) {
      engine.edges.link(source, target, type, batch.payloads);
    } else {
      engine.edges.unlink(source, target, type);
    }
    batch.payloads.skip(type, linking ? 1 : 0);
  }

  private void changeAll(CommandList batch, Matcher matcher, int op) {
    switch (Op.kind(op)) {
      case Op.ADD_ALL -> {
        storage.tables().requireHashable(Op.id(op), batch.payloads);
        engine.queries.add(matcher, Op.id(op), batch.payloads);
        batch.payloads.skip(Op.id(op), 1);
      }
      case Op.REMOVE_ALL -> engine.queries.remove(matcher, Op.id(op));
      default -> engine.queries.destroy(matcher);
    }
  }

  private void skipBundle(CommandList batch, int bundle, int count) {
    for (int type : engine.catalog.bundleValues(bundle)) {
      batch.payloads.skip(type, count);
    }
  }
}
