package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Time;
import dev.colonnade.tests.model.access.Ear;
import dev.colonnade.tests.model.access.Lists;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.reference.ModelState;
import dev.colonnade.tests.model.schema.ArenaWorld;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;

/** Clears, copies, restores, saves and loads the whole world, and sets its time. */
public final class Timeline {
  /** The real world, its save and the model at one moment. */
  @SuppressWarnings("ArrayRecordComponent") // Moments are never compared.
  public record Moment(Checkpoint checkpoint, ModelState state, long checksum, byte[] save) {
    private void checkSave() {
      assertArrayEquals(save, Io.bytesOf(checkpoint::save), "the save of a checkpoint");
    }
  }

  /** A save file and the model that it must load as. */
  @SuppressWarnings("ArrayRecordComponent") // Saves are never compared.
  public record Save(byte[] bytes, ModelState state, long checksum) {
    private ByteArrayInputStream open() {
      return new ByteArrayInputStream(bytes);
    }
  }

  private final Lockstep both;
  private Moment moment;
  private Save save;
  private Moment restoring;
  private final List<Ear> heardRestore = new ArrayList<>();

  Timeline(Lockstep both) {
    this.both = both;
  }

  public void clear() {
    replaceWorld(both.model::clear, both.world::clear);
  }

  public void resetTime(Time time) {
    if (both.ticks.isRunning()) {
      assertThrows(IllegalStateException.class, () -> both.world.resetTime(time), "in a run");
    } else {
      both.world.resetTime(time);
      both.state().time = time;
    }
  }

  /** Keeps a checkpoint for {@link #rollBack}, in the memory of the last one if there is one. */
  public void mark() {
    both.syncPoints.sync();
    moment =
        moment == null
            ? momentOf(both.door.dynamic().checkpointIfSettled())
            : checkpoint(moment.checkpoint);
  }

  public void rollBack() {
    if (moment != null) {
      restore(moment);
    }
  }

  /** Keeps a save for {@link #reload}. */
  public void keepSave() {
    both.syncPoints.sync();
    save = save();
  }

  public void reload() {
    if (save != null) {
      load(save);
    }
  }

  /** Adds the kept save to the world. The model learns the new handles only after the hooks. */
  public void merge() {
    if (save != null && both.room() > 0) {
      Runnable merge =
          () ->
              both.model.merge(
                  save.state, Lists.of(Io.unchecked(() -> both.world.merge(save.open()))));
      both.syncPoints.cross(() -> both.hooks.overhear(merge));
    }
  }

  /** Lets go of the kept checkpoint, save, prefab and random numbers. */
  public void forget() {
    moment = null;
    save = null;
    both.prefabs.forget();
    both.dice.forget();
    both.indexes.forget();
  }

  public Moment checkpoint(Checkpoint into) {
    both.syncPoints.cross(() -> both.world.checkpointInto(into));
    return momentOf(into);
  }

  /** Hooks first hear of the changes before the restore. If one throws, nothing is restored. */
  public void restore(Moment to) {
    to.checkSave();
    DoorAgreement door = new DoorAgreement(both);
    door.checkCheckpoint(to.checkpoint, to.state, to.state.handles().recent());
    door.checkCheckpoint(to.checkpoint, to.state, both.state().handles().recent());
    both.syncPoints.cross(
        () -> {
          restoring = to;
          heardRestore.clear();
          try {
            both.world.restore(to.checkpoint);
            followRestore();
          } finally {
            restoring = null;
          }
          assertEquals(both.model.announcer().ears(Ear.Sound.RESTORE), heardRestore);
          assertEquals(to.checksum, both.world.checksum(), "the checksum after a restore");
        });
  }

  public Save save() {
    return new Save(Io.bytesOf(both.world::save), both.state().saved(), both.world.checksum());
  }

  public void load(Save from) {
    replaceWorld(
        () -> clearThenLoad(from),
        () ->
            Io.unchecked(
                () -> {
                  both.world.load(from.open());
                  return null;
                }));
    if (both.hooks.wereSilent()) {
      assertEquals(from.checksum, both.world.checksum(), "the checksum after a load");
    }
  }

  /** Is an {@code onRestore} hook, which sees the restored world and may only read it. */
  void hearRestore(Ear ear) {
    assertNotNull(restoring, "onRestore outside a restore");
    followRestore();
    heardRestore.add(ear);
    both.indexes.check();
    ArenaWorld world = both.world;
    assertThrows(IllegalStateException.class, world::spawn);
    assertThrows(IllegalStateException.class, world::sync);
    assertThrows(IllegalStateException.class, world::emitPing);
    assertThrows(IllegalStateException.class, () -> world.setScore(-1));
    for (Entity mover : both.state().matching(Selection.MOVERS).stream().limit(1).toList()) {
      assertThrows(IllegalStateException.class, () -> world.setHealth(mover, -1));
      assertThrows(IllegalStateException.class, () -> world.healthRef(mover).points(-1));
    }
  }

  private Moment momentOf(Checkpoint checkpoint) {
    return new Moment(
        checkpoint, both.state().copy(), both.world.checksum(), Io.bytesOf(both.world::save));
  }

  private void followRestore() {
    if (heardRestore.isEmpty()) {
      both.hooks.requireAllHeard();
      assertFalse(both.hooks.threw(), "a restore went on after a hook threw");
      both.model.restore(restoring.state);
      voidBuffers();
    }
  }

  private void clearThenLoad(Save from) {
    both.model.clear();
    both.hooks.onceHeard(() -> continueLoading(from));
  }

  /** Clears what hooks have spawned in the old world, and loads once there is nothing. */
  private void continueLoading(Save from) {
    voidBuffers();
    if (both.state().size() == 0) {
      both.model.load(from.state);
    } else {
      clearThenLoad(from);
    }
  }

  private void replaceWorld(Runnable onModel, Runnable onWorld) {
    both.syncPoints.cross(
        () -> {
          voidBuffers();
          onModel.run();
        },
        onWorld);
  }

  private void voidBuffers() {
    both.buffers.values().forEach(buffer -> buffer.model().discard());
  }
}
