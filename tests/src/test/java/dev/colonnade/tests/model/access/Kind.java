package dev.colonnade.tests.model.access;

import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.EntityQuery;
import dev.colonnade.Hook;
import dev.colonnade.ReplaceHook;
import dev.colonnade.Subscription;
import dev.colonnade.tests.model.schema.ArenaChanges;
import dev.colonnade.tests.model.schema.ArenaWorld;
import dev.colonnade.tests.model.schema.Components.Account;
import dev.colonnade.tests.model.schema.Components.Frozen;
import dev.colonnade.tests.model.schema.Components.Health;
import dev.colonnade.tests.model.schema.Components.Label;
import dev.colonnade.tests.model.schema.Components.Memory;
import dev.colonnade.tests.model.schema.Components.Position;
import dev.colonnade.tests.model.schema.Components.Shield;
import dev.colonnade.tests.model.schema.Components.Skin;
import dev.colonnade.tests.model.schema.Components.Stunned;
import dev.colonnade.tests.model.schema.Components.Team;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The components, in name order, each with its generated methods behind one signature. */
public enum Kind implements Topic, Stored {
  ACCOUNT,
  FROZEN,
  HEALTH,
  LABEL,
  MEMORY,
  POSITION,
  SHIELD,
  SKIN,
  STUNNED,
  TEAM;

  public boolean isShared() {
    return this == SKIN || this == TEAM;
  }

  public boolean isTag() {
    return this == FROZEN || this == STUNNED;
  }

  /** The value that a number stands for. */
  public Record value(int n, Entity mention) {
    return switch (this) {
      case ACCOUNT -> Samples.account(n, mention);
      case FROZEN -> new Frozen();
      case HEALTH -> new Health(n);
      case LABEL -> new Label(n % 7 == 6 ? null : "label " + n);
      case MEMORY -> new Memory(mention, Samples.mood(n), Samples.grain(n));
      case POSITION -> new Position(n, Samples.real(n));
      case SHIELD -> new Shield(n);
      case SKIN -> new Skin("skin " + n % 2, Samples.grain(n / 16 % 8));
      case STUNNED -> new Stunned();
      case TEAM -> new Team(n % 3);
    };
  }

  public void add(ArenaChanges to, Entity entity, Record value) {
    switch (this) {
      case ACCOUNT -> to.add(entity, (Account) value);
      case FROZEN -> to.addFrozen(entity);
      case HEALTH -> to.addHealth(entity, ((Health) value).points());
      case LABEL -> to.add(entity, (Label) value);
      case MEMORY -> to.add(entity, (Memory) value);
      case POSITION -> to.add(entity, (Position) value);
      case SHIELD -> to.add(entity, (Shield) value);
      case SKIN -> to.add(entity, (Skin) value);
      case STUNNED -> to.add(entity, (Stunned) value);
      case TEAM -> to.add(entity, (Team) value);
    }
  }

  public void add(ArenaChanges to, EntityQuery query, Record value) {
    switch (this) {
      case ACCOUNT -> to.add(query, (Account) value);
      case FROZEN -> to.add(query, (Frozen) value);
      case HEALTH -> to.add(query, (Health) value);
      case LABEL -> to.add(query, (Label) value);
      case MEMORY -> to.add(query, (Memory) value);
      case POSITION -> to.add(query, (Position) value);
      case SHIELD -> to.add(query, (Shield) value);
      case SKIN -> to.add(query, (Skin) value);
      case STUNNED -> to.add(query, (Stunned) value);
      case TEAM -> to.add(query, (Team) value);
    }
  }

  public void remove(ArenaChanges from, Entity entity) {
    switch (this) {
      case ACCOUNT -> from.removeAccount(entity);
      case FROZEN -> from.removeFrozen(entity);
      case HEALTH -> from.removeHealth(entity);
      case LABEL -> from.removeLabel(entity);
      case MEMORY -> from.removeMemory(entity);
      case POSITION -> from.removePosition(entity);
      case SHIELD -> from.removeShield(entity);
      case SKIN -> from.removeSkin(entity);
      case STUNNED -> from.removeStunned(entity);
      case TEAM -> from.removeTeam(entity);
    }
  }

  public void remove(ArenaChanges from, EntityQuery query) {
    switch (this) {
      case ACCOUNT -> from.removeAccount(query);
      case FROZEN -> from.removeFrozen(query);
      case HEALTH -> from.removeHealth(query);
      case LABEL -> from.removeLabel(query);
      case MEMORY -> from.removeMemory(query);
      case POSITION -> from.removePosition(query);
      case SHIELD -> from.removeShield(query);
      case SKIN -> from.removeSkin(query);
      case STUNNED -> from.removeStunned(query);
      case TEAM -> from.removeTeam(query);
    }
  }

  /** The entity's value, or null if it has none. */
  public Record find(ArenaWorld world, Entity entity) {
    return switch (this) {
      case ACCOUNT -> world.hasAccount(entity) ? world.getAccount(entity) : null;
      case FROZEN -> world.hasFrozen(entity) ? new Frozen() : null;
      case HEALTH -> world.hasHealth(entity) ? world.getHealth(entity) : null;
      case LABEL -> world.hasLabel(entity) ? world.getLabel(entity) : null;
      case MEMORY -> world.hasMemory(entity) ? world.getMemory(entity) : null;
      case POSITION -> world.hasPosition(entity) ? world.getPosition(entity) : null;
      case SHIELD -> world.hasShield(entity) ? world.getShield(entity) : null;
      case SKIN -> world.hasSkin(entity) ? world.getSkin(entity) : null;
      case STUNNED -> world.hasStunned(entity) ? new Stunned() : null;
      case TEAM -> world.hasTeam(entity) ? world.getTeam(entity) : null;
    };
  }

  public void set(ArenaWorld world, Entity entity, Record value) {
    switch (this) {
      case ACCOUNT -> world.setAccount(entity, (Account) value);
      case HEALTH -> world.setHealth(entity, ((Health) value).points());
      case LABEL -> world.setLabel(entity, (Label) value);
      case MEMORY -> world.setMemory(entity, (Memory) value);
      case POSITION -> world.setPosition(entity, (Position) value);
      case SHIELD -> world.setShield(entity, (Shield) value);
      default -> throw lacks("setter");
    }
  }

  public void setByType(ArenaWorld world, Entity entity, Record value) {
    for (ComponentType<?> type : world.componentTypes()) {
      if (type.recordClass().isInstance(value)) {
        setByType(world, entity, type, value);
      }
    }
  }

  private static <T> void setByType(
      ArenaWorld world, Entity entity, ComponentType<T> type, Record value) {
    world.set(entity, type, type.recordClass().cast(value));
  }

  public Cell ref(ArenaWorld world, Entity entity) {
    return switch (this) {
      case ACCOUNT -> Cell.of(world.accountRef(entity));
      case HEALTH -> Cell.of(world.healthRef(entity));
      case LABEL -> Cell.of(world.labelRef(entity));
      case MEMORY -> Cell.of(world.memoryRef(entity));
      case POSITION -> Cell.of(world.positionRef(entity));
      case SHIELD -> Cell.of(world.shieldRef(entity));
      default -> throw lacks("ref");
    };
  }

  public void setEnabled(ArenaChanges on, Entity entity, boolean enabled) {
    switch (this) {
      case ACCOUNT -> on.setAccountEnabled(entity, enabled);
      case SHIELD -> on.setShieldEnabled(entity, enabled);
      case STUNNED -> on.setStunnedEnabled(entity, enabled);
      default -> throw lacks("enable bit");
    }
  }

  /** Whether a component that the entity has is enabled. */
  public boolean isEnabled(ArenaWorld world, Entity entity) {
    return switch (this) {
      case ACCOUNT -> world.isAccountEnabled(entity);
      case SHIELD -> world.isShieldEnabled(entity);
      case STUNNED -> world.isStunnedEnabled(entity);
      default -> true;
    };
  }

  @Override
  public List<Subscription> subscribe(ArenaWorld world, Consumer<Call> listener) {
    return switch (this) {
      case ACCOUNT ->
          subscribe(listener, world::onAddAccount, world::onReplaceAccount, world::onRemoveAccount);
      case FROZEN ->
          subscribe(listener, world::onAddFrozen, world::onReplaceFrozen, world::onRemoveFrozen);
      case HEALTH ->
          subscribe(listener, world::onAddHealth, world::onReplaceHealth, world::onRemoveHealth);
      case LABEL ->
          subscribe(listener, world::onAddLabel, world::onReplaceLabel, world::onRemoveLabel);
      case MEMORY ->
          subscribe(listener, world::onAddMemory, world::onReplaceMemory, world::onRemoveMemory);
      case POSITION ->
          subscribe(
              listener, world::onAddPosition, world::onReplacePosition, world::onRemovePosition);
      case SHIELD ->
          subscribe(listener, world::onAddShield, world::onReplaceShield, world::onRemoveShield);
      case SKIN -> subscribe(listener, world::onAddSkin, world::onReplaceSkin, world::onRemoveSkin);
      case STUNNED ->
          subscribe(listener, world::onAddStunned, world::onReplaceStunned, world::onRemoveStunned);
      case TEAM -> subscribe(listener, world::onAddTeam, world::onReplaceTeam, world::onRemoveTeam);
    };
  }

  private static <T extends Record> List<Subscription> subscribe(
      Consumer<Call> listener,
      Function<Hook<T>, Subscription> onAdd,
      Function<ReplaceHook<T>, Subscription> onReplace,
      Function<Hook<T>, Subscription> onRemove) {
    return List.of(
        onAdd.apply((entity, value) -> listener.accept(new Call(entity, null, value))),
        onReplace.apply(changed(listener)),
        onRemove.apply((entity, old) -> listener.accept(new Call(entity, old, null))));
  }

  @Override
  public Subscription watch(ArenaWorld world, Consumer<Call> listener) {
    return switch (this) {
      case ACCOUNT -> world.onChangeAccount(changed(listener));
      case HEALTH -> world.onChangeHealth(changed(listener));
      case LABEL -> world.onChangeLabel(changed(listener));
      case MEMORY -> world.onChangeMemory(changed(listener));
      case POSITION -> world.onChangePosition(changed(listener));
      case SHIELD -> world.onChangeShield(changed(listener));
      case SKIN -> world.onChangeSkin(changed(listener));
      case TEAM -> world.onChangeTeam(changed(listener));
      case FROZEN, STUNNED -> throw lacks("fields");
    };
  }

  private static <T extends Record> ReplaceHook<T> changed(Consumer<Call> listener) {
    return (entity, old, value) -> listener.accept(new Call(entity, old, value));
  }

  private UnsupportedOperationException lacks(String what) {
    return new UnsupportedOperationException(this + " has no " + what);
  }
}
