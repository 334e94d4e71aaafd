package tiny;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.Hook;
import dev.colonnade.ReplaceHook;
import dev.colonnade.Subscription;
import dev.colonnade.spi.ChangeSink;
import dev.colonnade.spi.Cursors;
import dev.colonnade.spi.GeneratedFrom;
import dev.colonnade.spi.SchemaSpec;
import dev.colonnade.spi.Slot;
import dev.colonnade.spi.Spi;
import dev.colonnade.spi.Unwrapping;
import dev.colonnade.spi.base.AbstractCommands;
import dev.colonnade.spi.base.AbstractWorld;
import java.lang.Override;
import java.lang.RuntimeException;
import java.lang.SuppressWarnings;

/**
 * The world and buffers of {@code Game}.
 */
@GeneratedFrom(
    value = Tiny.Game.class,
    role = "Plumbing",
    spi = 1
)
@SuppressWarnings({"all", "deprecation", "exports", "rawtypes", "removal", "serial"})
final class Colonnade_Game {
  static {
    Spi.requireVersion(1, "tiny.Tiny.Game");
    new Commands$(null).prime$();
  }

  private Colonnade_Game() {
  }

  static GameWorld create() {
    return new World$(spec());
  }

  private static SchemaSpec spec() {
    SchemaSpec spec = new SchemaSpec("Game");
    spec.add(Colonnade_Position.LAYOUT); // type 1
    spec.addBundle(Tiny.Dot.class, 1);
    return spec;
  }

  private interface Changes$ extends GameChanges {
    ChangeSink sink();

    @Override
    default void add(Entity entity, Tiny.Position value) {
      add$Position(sink(), entity == null ? Unwrapping.NULL : entity.bits(), value);
    }

    @Override
    default void addPosition(Entity entity, float x, float y) {
      addPosition$(sink(), entity == null ? Unwrapping.NULL : entity.bits(), x, y);
    }

    @Override
    default void removePosition(Entity entity) {
      removePosition$(sink(), entity == null ? Unwrapping.NULL : entity.bits());
    }

    @Override
    default void add(EntityQuery query, Tiny.Position value) {
      ChangeSink sink = sink();
      try {
        Spi.given(query, "query");
        Spi.given(value, "Position");
        float x = value.x();
        float y = value.y();
        Slot positionSlot = sink.slot(1);
        Colonnade_Position.put(positionSlot.columns(), positionSlot.row(), x, y);
        sink.addAll(query, 1);
      } catch (RuntimeException failure) {
        sink.reject(failure);
      }
    }

    @Override
    default void removePosition(EntityQuery query) {
      ChangeSink sink = sink();
      try {
        Spi.given(query, "query");
        sink.removeAll(query, 1);
      } catch (RuntimeException failure) {
        sink.reject(failure);
      }
    }

    @Override
    default Entity spawn(Tiny.Dot bundle) {
      long spawned = spawn$Dot(sink(), bundle);
      return new Entity(spawned);
    }

    @Override
    default void spawnMany(int count, Tiny.Dot bundle) {
      ChangeSink sink = sink();
      try {
        Spi.given(bundle, "Dot");
        Tiny.Position position = Spi.given(bundle.position(), "Dot.position");
        float x = position.x();
        float y = position.y();
        Slot positionSlot = sink.slot(1);
        Colonnade_Position.put(positionSlot.columns(), positionSlot.row(), x, y);
        sink.spawnMany(count, 0, null);
      } catch (RuntimeException failure) {
        sink.reject(failure);
      }
    }

    @Override
    default void spawnMany(int count, Tiny.Dot bundle, EntityList into) {
      ChangeSink sink = sink();
      try {
        Spi.given(into, "into").clear();
        Spi.given(bundle, "Dot");
        Tiny.Position position = Spi.given(bundle.position(), "Dot.position");
        float x = position.x();
        float y = position.y();
        Slot positionSlot = sink.slot(1);
        Colonnade_Position.put(positionSlot.columns(), positionSlot.row(), x, y);
        sink.spawnMany(count, 0, into);
      } catch (RuntimeException failure) {
        sink.reject(failure);
      }
    }

    @Override
    default void add(Entity entity, Tiny.Dot bundle) {
      add$Dot(sink(), entity == null ? Unwrapping.NULL : entity.bits(), bundle);
    }

    /**
     * Lets the JIT remove the handles that systems pass to these methods.
     */
    default void prime$() {
      Entity none = null;
      for (int i = 0; i < Unwrapping.PRIMING_CALLS; i++) {
        destroy(none);
        attach(none, none);
        detach(none);
        add(none, (Tiny.Position) null);
        addPosition(none, (float) 0, (float) 0);
        removePosition(none);
        add(none, (Tiny.Dot) null);
      }
    }

    private static void add$Position$1(ChangeSink sink, long entity, float x, float y) {
      // Too long to inline, so that the caller stays small and its records are removed.
      switch (0) {
        case 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 170, 180, 190,
            200, 210, 220, 230, 240, 250, 260, 270, 280, 290, 300, 310, 320, 330, 340, 350,
            360: break;
      }
      Slot positionSlot = sink.slot(1);
      Colonnade_Position.put(positionSlot.columns(), positionSlot.row(), x, y);
      sink.add(entity, 1);
    }

    private static void add$Position(ChangeSink sink, long entity, Tiny.Position value) {
      if (Unwrapping.refusesNull(sink, entity, "entity")) {
        return;
      }
      try {
        Spi.given(value, "Position");
        add$Position$1(sink, entity, value.x(), value.y());
      } catch (RuntimeException failure) {
        sink.reject(failure);
      }
    }

    private static void addPosition$(ChangeSink sink, long entity, float x, float y) {
      if (Unwrapping.refusesNull(sink, entity, "entity")) {
        return;
      }
      try {
        Tiny.Position value = new Tiny.Position(x, y);
        add$Position$1(sink, entity, value.x(), value.y());
      } catch (RuntimeException failure) {
        sink.reject(failure);
      }
    }

    private static void removePosition$(ChangeSink sink, long entity) {
      // Too long to inline, so that the caller stays small and its records are removed.
      switch (0) {
        case 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 170, 180, 190,
            200, 210, 220, 230, 240, 250, 260, 270, 280, 290, 300, 310, 320, 330, 340, 350,
            360: break;
      }
      if (Unwrapping.refusesNull(sink, entity, "entity")) {
        return;
      }
      try {
        sink.remove(entity, 1);
      } catch (RuntimeException failure) {
        sink.reject(failure);
      }
    }

    private static long spawn$Dot$0(ChangeSink sink, float x, float y) {
      // Too long to inline, so that the caller stays small and its records are removed.
      switch (0) {
        case 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 170, 180, 190,
            200, 210, 220, 230, 240, 250, 260, 270, 280, 290, 300, 310, 320, 330, 340, 350,
            360: break;
      }
      Slot positionSlot = sink.slot(1);
      Colonnade_Position.put(positionSlot.columns(), positionSlot.row(), x, y);
      return sink.spawn(0);
    }

    private static long spawn$Dot(ChangeSink sink, Tiny.Dot bundle) {
      try {
        Spi.given(bundle, "Dot");
        Tiny.Position position = Spi.given(bundle.position(), "Dot.position");
        return spawn$Dot$0(sink, position.x(), position.y());
      } catch (RuntimeException failure) {
        sink.reject(failure);
        return 0;
      }
    }

    private static void addBundle$Dot$0(ChangeSink sink, long entity, float x, float y) {
      // Too long to inline, so that the caller stays small and its records are removed.
      switch (0) {
        case 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 170, 180, 190,
            200, 210, 220, 230, 240, 250, 260, 270, 280, 290, 300, 310, 320, 330, 340, 350,
            360: break;
      }
      Slot positionSlot = sink.slot(1);
      Colonnade_Position.put(positionSlot.columns(), positionSlot.row(), x, y);
      sink.addBundle(entity, 0);
    }

    private static void add$Dot(ChangeSink sink, long entity, Tiny.Dot bundle) {
      if (Unwrapping.refusesNull(sink, entity, "entity")) {
        return;
      }
      try {
        Spi.given(bundle, "Dot");
        Tiny.Position position = Spi.given(bundle.position(), "Dot.position");
        addBundle$Dot$0(sink, entity, position.x(), position.y());
      } catch (RuntimeException failure) {
        sink.reject(failure);
      }
    }
  }

  private static final class Commands$ extends AbstractCommands implements GameCommands, Changes$ {
    Commands$(ChangeSink sink) {
      super(sink);
    }
  }

  private static final class World$ extends AbstractWorld<GameCommands> implements GameWorld, Changes$ {
    World$(SchemaSpec spec) {
      super(spec, Commands$::new);
    }

    @Override
    public boolean hasPosition(Entity entity) {
      long entityBits = Spi.bits(entity, "entity");
      return store().has(entityBits, 1);
    }

    @Override
    public Tiny.Position getPosition(Entity entity) {
      long entityBits = Spi.bits(entity, "entity");
      return Colonnade_Position.get(store().columns(entityBits, 1), store().row(entityBits, 1));
    }

    @Override
    public void setPosition(Entity entity, Tiny.Position value) {
      long entityBits = Spi.bits(entity, "entity");
      Colonnade_Position.set(store().columns(entityBits, 1), store().row(entityBits, 1), value);
    }

    @Override
    public void setPosition(Entity entity, float x, float y) {
      long entityBits = Spi.bits(entity, "entity");
      Colonnade_Position.set(store().columns(entityBits, 1), store().row(entityBits, 1), new Tiny.Position(x,
          y));
    }

    @Override
    public PositionRef positionRef(Entity entity) {
      long entityBits = Spi.bits(entity, "entity");
      PositionRef ref = Colonnade_Position.ref(store().clock());
      Cursors.place(ref, store().columns(entityBits, 1), store().row(entityBits, 1));
      return ref;
    }

    @Override
    public Subscription onAddPosition(Hook<Tiny.Position> hook) {
      return store().hooks().onAdd(Colonnade_Position.LAYOUT, Spi.given(hook, "hook"));
    }

    @Override
    public Subscription onReplacePosition(ReplaceHook<Tiny.Position> hook) {
      return store().hooks().onReplace(Colonnade_Position.LAYOUT, Spi.given(hook, "hook"));
    }

    @Override
    public Subscription onRemovePosition(Hook<Tiny.Position> hook) {
      return store().hooks().onRemove(Colonnade_Position.LAYOUT, Spi.given(hook, "hook"));
    }
  }
}
