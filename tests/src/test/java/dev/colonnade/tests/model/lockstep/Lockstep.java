package dev.colonnade.tests.model.lockstep;

import dev.colonnade.tests.model.access.Door;
import dev.colonnade.tests.model.access.Ear;
import dev.colonnade.tests.model.access.Probes;
import dev.colonnade.tests.model.derived.Indexes;
import dev.colonnade.tests.model.derived.Key;
import dev.colonnade.tests.model.derived.Mirror;
import dev.colonnade.tests.model.reference.Announcer;
import dev.colonnade.tests.model.reference.ModelState;
import dev.colonnade.tests.model.reference.ModelWorld;
import dev.colonnade.tests.model.schema.ArenaWorld;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A real world and the model, which are given the same calls and must give the same answers. */
public final class Lockstep implements AutoCloseable {
  public final ArenaWorld world = ArenaWorld.create();
  public final Probes probes = new Probes(world);
  final Door door = new Door(world);
  final ModelWorld model = new ModelWorld();
  public final Mirror mirror = new Mirror(world, probes, model);
  public final Indexes indexes = new Indexes(world, model);
  public final Ears ears = new Ears(this);
  public final Hooks hooks = new Hooks(this);
  public final SyncPoints syncPoints = new SyncPoints(this);
  public final Edits edits = new Edits(this);
  public final Values values = new Values(this);
  public final Walks walks = new Walks(this);
  public final Timeline timeline = new Timeline(this);
  public final Prefabs prefabs = new Prefabs(this);
  public final Ticks ticks;

  final Dice dice = new Dice(this);
  final Map<Route, Buffer> buffers = Buffer.allOf(world);

  private final int populationLimit;

  /** One worker, and enough entities for several enable words yet a quick comparison. */
  public Lockstep() {
    this(1, 500);
  }

  public Lockstep(int workers, int populationLimit) {
    this.populationLimit = populationLimit;
    ticks = new Ticks(this, workers);
  }

  public ModelState state() {
    return model.state();
  }

  /** How many changes to one entity, and writes of one value, have taken effect. */
  public long operations() {
    return model.revision();
  }

  /** Every occasion on which a hook has been due. */
  public Set<Announcer.Occasion> occasions() {
    return model.announcer().occasions();
  }

  /** Opens every ear and index, and the mirror. */
  public Lockstep hearEverything() {
    ears.keepOnly(Ear.all());
    mirror.open();
    indexes.open(List.of(Key.values()));
    return this;
  }

  /** How many more entities a script may spawn; not positive once there are enough. */
  public int room() {
    return populationLimit - state().size() - edits.reserved() - ticks.reserved();
  }

  /** Compares all that can be seen without a sync point. */
  public void checkAgreement() {
    indexes.check();
    new Agreement(this).check();
  }

  /** Applies every buffer, and then compares the tables too. */
  public void checkSettledAgreement() {
    edits.drain();
    checkAgreement();
    new Agreement(this).checkSettledTables();
  }

  @Override
  public void close() {
    ticks.close();
  }
}
