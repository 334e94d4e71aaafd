package dev.colonnade.internal.command;

import dev.colonnade.internal.change.EntityChanges;
import dev.colonnade.internal.change.StructuralChanges;
import dev.colonnade.internal.storage.UnhashableValue;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.spi.Layout;

/** Carries out commands in order, at a sync point, skipping what the world would refuse. */
public final class Replayer {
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
    for (int at = 0; at < list.size; ) {
      Op op = ops[Op.ordinalIn(list.headers[at])];
      int id = Op.idIn(list.headers[at]);
      try {
        at = replayLike(list, at, op, id);
      } catch (UnhashableValue failure) {
        failures.add(failure);
        at = skipSharing(list, at, op, id);
      }
    }
    return skipped;
  }

  /**
   * Replays a command and maybe the like ones after it, and returns where they end. One that
   * carries a shared value goes alone, so that it can be skipped.
   */
  private int replayLike(CommandList list, int at, Op op, int id) {
    // No default: a new operation must not compile until it is handled here.
    return switch (op) {
      case SPAWN -> spawn(list, at, id);
      case SPAWN_MANY -> spawnMany(list, at, id);
      case DESTROY -> destroy(list, at);
      case ADD -> add(list, at, id);
      case REMOVE -> remove(list, at, id);
      case ADD_BUNDLE -> addBundle(list, at, id);
      case ENABLE, DISABLE -> setEnabled(list, at, id, op == Op.ENABLE);
      case LINK, UNLINK -> changeEdge(list, at, id, op == Op.LINK);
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

  /** Skips a command that carries a shared value, and returns where it ends. */
  private int skipSharing(CommandList list, int at, Op op, int id) {
    switch (op) {
      case ADD, ADD_ALL -> list.payloads.skip(id, 1);
      case SPAWN, SPAWN_MANY, ADD_BUNDLE -> skipBundle(list, id, 1);
      default -> throw new AssertionError(op + " carries no shared value.");
    }
    int first = op == Op.SPAWN_MANY ? at + 1 : at;
    int count = op == Op.SPAWN_MANY ? (int) list.arguments[at] : 1;
    if (op == Op.SPAWN || op == Op.SPAWN_MANY) {
      data.allocator.release(list.arguments, first, first + count);
    }
    skipped += count;
    return first + count;
  }

  private int spawn(CommandList list, int at, int bundle) {
    boolean shares = data.tables.archetypeOfBundle(bundle).sharedTypes.length > 0;
    int end = shares ? at + 1 : list.endOfLike(at);
    changes.spawner.replay(
        bundle, list.payloads, /* copies= */ false, list.arguments, at, end - at);
    skipBundle(list, bundle, end - at);
    return end;
  }

  private int spawnMany(CommandList list, int at, int bundle) {
    int count = (int) list.arguments[at];
    changes.spawner.replay(
        bundle, list.payloads, /* copies= */ true, list.arguments, at + 1, count);
    skipBundle(list, bundle, 1);
    return at + 1 + count;
  }

  private int destroy(CommandList list, int from) {
    int at = from;
    do {
      single.destroy(list.arguments[at]);
    } while (list.isLike(++at, from));
    return at;
  }

  private int add(CommandList list, int from, int type) {
    boolean shared = data.catalog.is(type, Layout.SHARED);
    int at = from;
    do {
      skipUnless(single.add(list.arguments[at], type, list.payloads));
      list.payloads.skip(type, 1);
    } while (list.isLike(++at, from) && !shared);
    return at;
  }

  private int remove(CommandList list, int from, int type) {
    int at = from;
    do {
      skipUnless(single.remove(list.arguments[at], type));
    } while (list.isLike(++at, from));
    return at;
  }

  private int addBundle(CommandList list, int at, int bundle) {
    if (data.entities.isAlive(list.arguments[at])) {
      single.addBundle(list.arguments[at], bundle, list.payloads);
    } else {
      skipped++;
    }
    skipBundle(list, bundle, 1);
    return at + 1;
  }

  private int setEnabled(CommandList list, int from, int type, boolean enabled) {
    int at = from;
    do {
      skipUnless(data.entities.setEnabled(list.arguments[at], type, enabled));
    } while (list.isLike(++at, from));
    return at;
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

  private void skipUnless(boolean done) {
    if (!done) {
      skipped++;
    }
  }

  private void skipBundle(CommandList list, int bundle, int count) {
    for (int type : data.catalog.bundleValues(bundle)) {
      list.payloads.skip(type, count);
    }
  }
}
