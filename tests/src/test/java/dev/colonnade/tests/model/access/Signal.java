package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;
import dev.colonnade.Subscription;
import dev.colonnade.tests.model.schema.ArenaChanges;
import dev.colonnade.tests.model.schema.ArenaWorld;
import dev.colonnade.tests.model.schema.Events.Hit;
import dev.colonnade.tests.model.schema.Events.Ping;
import java.util.function.Consumer;

/** The events, each with its generated methods behind one signature. */
public enum Signal {
  HIT,
  PING;

  /** The event that a number stands for. */
  public Record value(int n, Entity mention) {
    return this == HIT ? new Hit(mention, n, n % 4 == 3 ? null : "cause " + n) : new Ping();
  }

  /** Emits the record for an even number, and its fields for an odd one. */
  public void emit(ArenaChanges on, int n, Entity mention) {
    if (value(n, mention) instanceof Hit hit) {
      if (n % 2 == 0) {
        on.emit(hit);
      } else {
        on.emitHit(hit.target(), hit.amount(), hit.cause());
      }
    } else if (n % 2 == 0) {
      on.emit(new Ping());
    } else {
      on.emitPing();
    }
  }

  Subscription subscribe(ArenaWorld world, Consumer<Call> listener) {
    return this == HIT
        ? world.onEmitHit(hit -> listener.accept(new Call(Entity.NONE, null, hit)))
        : world.onEmitPing(ping -> listener.accept(new Call(Entity.NONE, null, ping)));
  }
}
