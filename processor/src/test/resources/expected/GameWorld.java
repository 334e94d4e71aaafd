package tiny;

import dev.colonnade.Entity;
import dev.colonnade.Hook;
import dev.colonnade.ReplaceHook;
import dev.colonnade.Subscription;
import dev.colonnade.World;
import dev.colonnade.spi.GeneratedFrom;
import java.lang.Override;
import java.lang.SuppressWarnings;

/**
 * A world that holds what {@code Game} lists. Only Colonnade implements it.
 */
@GeneratedFrom(
    value = Tiny.Game.class,
    role = "World",
    spi = 1
)
@SuppressWarnings({"all", "deprecation", "exports", "rawtypes", "removal", "serial"})
public interface GameWorld extends GameChanges, World {
  /**
   * {@return a new, empty world}
   */
  static GameWorld create() {
    return Colonnade_Game.create();
  }

  @Override
  GameCommands commands();

  @Override
  GameCommands createCommands();

  @Override
  GameCommands createCommands(int budget);

  @Override
  GameCommands createLocalCommands();

  @Override
  GameCommands createLocalCommands(int budget);

  /**
   * {@return whether an entity's {@code Position} exists, which it does not for a dead handle}
   *
   * @param entity the entity
   */
  boolean hasPosition(Entity entity);

  /**
   * {@return a copy of an entity's {@code Position}}
   *
   * @param entity the entity
   */
  Tiny.Position getPosition(Entity entity);

  /**
   * Writes the value of an entity's {@code Position}. This fires no hook.
   *
   * @param entity the entity
   * @param value the value
   */
  void setPosition(Entity entity, Tiny.Position value);

  /**
   * Writes the value of an entity's {@code Position}. This fires no hook.
   *
   * @param entity the entity
   * @param x the value of {@code x}
   * @param y the value of {@code y}
   */
  void setPosition(Entity entity, float x, float y);

  /**
   * {@return a cursor on an entity's {@code Position}, valid until the next sync point}
   *
   * @param entity the entity
   */
  PositionRef positionRef(Entity entity);

  /**
   * {@return the registration of a hook for when an entity's {@code Position} is added}
   *
   * @param hook called at the end of a sync point, once for each change
   */
  Subscription onAddPosition(Hook<Tiny.Position> hook);

  /**
   * {@return the registration of a hook for when an add overwrites an entity's {@code Position}}
   *
   * @param hook called at the end of a sync point, once for each change
   */
  Subscription onReplacePosition(ReplaceHook<Tiny.Position> hook);

  /**
   * {@return the registration of a hook for when an entity's {@code Position} goes, whichever way}
   *
   * @param hook called at the end of a sync point, once for each change
   */
  Subscription onRemovePosition(Hook<Tiny.Position> hook);
}
