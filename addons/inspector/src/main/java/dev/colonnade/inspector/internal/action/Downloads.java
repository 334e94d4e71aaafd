package dev.colonnade.inspector.internal.action;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.World;
import dev.colonnade.inspector.internal.data.Filter;
import dev.colonnade.inspector.internal.data.Selector;
import dev.colonnade.inspector.internal.data.TypedValues;
import dev.colonnade.inspector.internal.data.Types;
import dev.colonnade.inspector.internal.frame.Mailbox;
import dev.colonnade.inspector.internal.http.Refusal;
import dev.colonnade.inspector.internal.http.Reply;
import dev.colonnade.inspector.internal.http.Request;
import dev.colonnade.json.SceneFormat;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Copies the world, or some entities, in one frame. The browser then takes its own time. */
public final class Downloads {
  /** A scene is written on the world's thread, so this bounds the pause. */
  private static final int MOST_SCENE_ENTITIES = 20_000;

  private static final long SETTLING_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final World world;
  private final Types types;
  private final Selector selector;
  private final Mailbox mailbox;
  private final SceneFormat scenes;
  private final Semaphore oneAtATime = new Semaphore(1);

  public Downloads(
      World world, Types types, Selector selector, Mailbox mailbox, SceneFormat scenes) {
    this.world = world;
    this.types = types;
    this.selector = selector;
    this.mailbox = mailbox;
    this.scenes = scenes;
  }

  public Reply save() throws InterruptedException {
    // Each holds a copy of the world until the browser has read it.
    if (!oneAtATime.tryAcquire()) {
      throw Refusal.notNow("A save is being downloaded. Wait for that one.");
    }
    Checkpoint copy = null;
    try {
      copy = settledCopy();
    } finally {
      if (copy == null) {
        oneAtATime.release();
      }
    }
    return saveOf(copy);
  }

  public Reply scene(Request request) throws InterruptedException {
    return mailbox.ask(
        () -> {
          EntityList entities = selection(request);
          if (entities.size() > MOST_SCENE_ENTITIES) {
            throw Refusal.badInput(
                String.format(
                    Locale.ROOT,
                    "%,d entities are selected, and a scene from here holds %,d. Narrow the filter,"
                        + " or download a save.",
                    entities.size(),
                    MOST_SCENE_ENTITIES));
          }
          ByteArrayOutputStream json = new ByteArrayOutputStream();
          try {
            scenes.write(world, entities, json);
          } catch (IllegalStateException unwritable) {
            throw Refusal.notNow(String.valueOf(unwritable.getMessage()));
          }
          return Reply.download(name(world.time().tickCount(), "json"), json::writeTo);
        });
  }

  private Reply saveOf(Checkpoint copy) {
    return Reply.download(
        name(copy.time().tickCount(), "save"),
        out -> {
          try {
            copy.save(out);
          } catch (IOException | RuntimeException failure) {
            throw Refusal.notNow("The world cannot be saved: " + failure.getMessage());
          } finally {
            oneAtATime.release();
          }
        });
  }

  /** A sync point could change the order of rows, so this waits for a frame that needs none. */
  private Checkpoint settledCopy() throws InterruptedException {
    long deadline = System.nanoTime() + SETTLING_NANOS;
    do {
      Optional<Checkpoint> copy =
          mailbox.ask(() -> Optional.ofNullable(types.door.checkpointIfSettled()));
      if (copy.isPresent()) {
        return copy.get();
      }
      Thread.sleep(10);
    } while (System.nanoTime() - deadline < 0);
    throw Refusal.notNow(
        "Changes to the world are waiting for a sync point, which a download must not be. Call"
            + " world.sync() before serve(), or serve right after the tick.");
  }

  private EntityList selection(Request request) {
    String handle = request.find("entity");
    if (handle == null) {
      selector.select(new Filter(request, types));
      return selector.matches();
    }
    Entity root = TypedValues.living(handle, world);
    EntityList family = world.descendantsOf(root);
    family.add(root);
    return family;
  }

  private String name(long tick, String extension) {
    return types.door.schemaName().toLowerCase(Locale.ROOT) + "-" + tick + "." + extension;
  }
}
