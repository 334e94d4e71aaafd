package dev.colonnade.internal.command;

import dev.colonnade.internal.change.EntityChanges;
import dev.colonnade.internal.change.RunChanges;
import dev.colonnade.internal.change.Spawner;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.storage.UnhashableValue;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.template.Template;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.util.NoRoom;
import dev.colonnade.spi.Layout;

/** Carries out commands in order, at a sync point, skipping what the world would refuse. */
public final class Replayer {
  /** All the commands that this has been given, as budgets count them. */
  public long commandCount;

  private final Op[] ops = Op.values();
  private final WorldData data;
  private final StructuralChanges changes;
  private final EntityChanges single;
  private final Failures failures;
  private long skipped;

  /** Creates a replayer that leaves what a user's code throws in {@code failures}. */
  public Replayer(StructuralChanges changes, Failures failures) {
    this.changes = changes;
    this.failures = failures;
    data = changes.data;
    single = changes.single;
  }

  /** {@return how many commands were skipped} */
  long replay(CommandList list) {
    skipped = 0;
    int preloaded = 0;
    for (int at = 0; at < list.size; ) {
      if (at >= preloaded) {
        preloaded = data.index.preload(list.arguments, at, list.size);
      }
      Op op = ops[Op.ordinalIn(list.headers[at])];
      int id = Op.idIn(list.headers[at]);
      try {
        at = replayLike(list, at, op, id);
      } catch (UnhashableValue | NoRoom failure) {
        failures.add(failure);
        at = skipRefused(list, at, op, id);
      }
    }
    return skipped;
  }

  /**
   * Replays a command and maybe the like ones after it, and returns where they end. One that can be
   * refused, for its shared value or its size, goes alone so that it can be skipped.
   */
  private int replayLike(CommandList list, int at, Op op, int id) {
    // No default: a new operation must not compile until it is handled here.
    return switch (op) {
      case SPAWN -> spawn(list, at);
      case SPAWN_MANY -> spawnMany(list, at, id);
      case INSTANTIATE -> instantiate(list, at);
      case DESTROY -> {
        single.destroy(list.arguments[at]);
        yield at + 1;
      }
      case ADD, REMOVE -> addOrRemove(list, at, id, op == Op.ADD);
      case ADD_BUNDLE -> addBundle(list, at, id);
      case ENABLE, DISABLE -> setEnabled(list, at, id, op == Op.ENABLE);
      case LINK, UNLINK -> changeEdge(list, at, id, op == Op.LINK);
      case EMIT -> emit(list, at, id);
      case ADD_ALL -> {
        data.tables.requireHashable(id, list.payloads);
        changes.queries.add(list.query(at), id, list.payloads);
        list.payloads.skip(id, 1);
        yield at + 1;
      }
      case REMOVE_ALL -> {
        changes.queries.remove(list.query(at), id);
        yield at + 1;
      }
      case DESTROY_ALL -> {
        changes.queries.destroy(list.query(at));
        yield at + 1;
      }
      case OPERAND -> throw new AssertionError("An operand follows no command.");
    };
  }

  /** Skips a command that has been refused, and returns where it ends. */
  private int skipRefused(CommandList list, int at, Op op, int id) {
    switch (op) {
      case ADD, ADD_ALL -> list.payloads.skip(id, 1);
      case SPAWN_MANY, ADD_BUNDLE -> skipBundle(list, id);
      case REMOVE_ALL, INSTANTIATE -> {}
      default -> throw new AssertionError(op + " is never refused.");
    }
    if (op != Op.SPAWN_MANY && op != Op.INSTANTIATE) {
      skipped++;
      return at + 1;
    }
    int count = op == Op.SPAWN_MANY ? (int) list.arguments[at] : list.template(at).size();
    try {
      data.allocator.release(list.arguments, at + 1, at + 1 + count);
    } catch (OutOfMemoryError stillFull) {
      // With no room to list them as free, the slots are retired.
    }
    skipped += count;
    return at + 1 + count;
  }

  private int spawn(CommandList list, int from) {
    Spawner spawner = changes.spawner;
    int end = from;
    for (; end < list.size && Op.SPAWN.isIn(list.headers[end]); end++) {
      spawner.replay(Op.idIn(list.headers[end]), list.payloads, list.arguments[end]);
    }
    boolean heard = spawner.endRun(list.payloads);
    for (int at = from; heard && at < end; at++) {
      spawner.reportReplayed(Op.idIn(list.headers[at]), list.arguments[at]);
    }
    return end;
  }

  private int spawnMany(CommandList list, int at, int bundle) {
    int count = (int) list.arguments[at];
    changes.spawner.replayMany(bundle, list.payloads, list.arguments, at + 1, count);
    skipBundle(list, bundle);
    return at + 1 + count;
  }

  private int instantiate(CommandList list, int from) {
    Template template = list.template(from);
    int end = from + 1 + template.size();
    if (template.loneRow == null) {
      changes.instantiator.place(template, list.arguments, from + 1, true);
      return end;
    }
    while (end < list.size
        && list.headers[end] == list.headers[from]
        && list.arguments[end] == list.arguments[from]) {
      end += 2;
    }
    changes.instantiator.replay(template.loneRow, list.arguments, from + 1, end);
    return end;
  }

  private int addOrRemove(CommandList list, int from, int type, boolean adding) {
    if (data.catalog.is(type, Layout.SHARED | Layout.RELATION)
        || !list.beginsRun(from, RunChanges.SHORTEST_RUN)) {
      changeOne(list, from, type, adding);
      return from + 1;
    }
    int end = list.endOfLike(from);
    int at = from;
    // A repeated entity ends a run. Once that makes one short, the rest go singly.
    for (int done = end - from; Math.min(done, end - at) >= RunChanges.SHORTEST_RUN; at += done) {
      done = changes.runs.change(list.arguments, at, end, type, adding, list.payloads) - at;
      skipped += changes.runs.dead;
    }
    for (; at < end; at++) {
      changeOne(list, at, type, adding);
    }
    return end;
  }

  private void changeOne(CommandList list, int at, int type, boolean adding) {
    if (adding) {
      skipUnless(single.add(list.arguments[at], type, list.payloads));
      list.payloads.skip(type, 1);
    } else {
      skipUnless(single.remove(list.arguments[at], type));
    }
  }

  private int addBundle(CommandList list, int at, int bundle) {
    if (data.entities.isAlive(list.arguments[at])) {
      single.addBundle(list.arguments[at], bundle, list.payloads);
    } else {
      skipped++;
    }
    skipBundle(list, bundle);
    return at + 1;
  }

  private int setEnabled(CommandList list, int from, int type, boolean enabled) {
    int end = list.endOfLike(from);
    for (int at = from; at < end; at++) {
      skipUnless(single.setEnabled(list.arguments[at], type, enabled));
    }
    return end;
  }

  private int changeEdge(CommandList list, int at, int type, boolean linking) {
    long source = list.arguments[at];
    long target = list.arguments[at + 1];
    if (!data.entities.isAlive(source)
        || !data.entities.isAlive(target)
        || (linking && type == Catalog.CHILD_OF && data.tree.closesCycle(source, target))) {
      skipped++;
    } else if (linking) {
      single.link(source, target, type, list.payloads);
    } else {
      single.unlink(source, target, type);
    }
    list.payloads.skip(type, linking ? 1 : 0);
    return at + 2;
  }

  private int emit(CommandList list, int from, int type) {
    int end = list.endOfLike(from);
    changes.reporter.reportEvents(type, list.payloads, end - from);
    list.payloads.skip(type, end - from);
    return end;
  }

  private void skipUnless(boolean done) {
    if (!done) {
      skipped++;
    }
  }

  private void skipBundle(CommandList list, int bundle) {
    for (int type : data.catalog.bundleValues(bundle)) {
      list.payloads.skip(type, 1);
    }
  }
}
