package tiny;

import dev.colonnade.Changes;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.spi.GeneratedFrom;
import java.lang.SuppressWarnings;

/**
 * The structural changes of {@code Game}, on a world or in a buffer. Only Colonnade implements it.
 */
@GeneratedFrom(
    value = Tiny.Game.class,
    role = "Changes",
    spi = 1
)
@SuppressWarnings({"all", "deprecation", "exports", "rawtypes", "removal", "serial"})
public interface GameChanges extends Changes {
  /**
   * Adds or overwrites an entity's {@code Position}.
   *
   * @param entity the entity
   * @param value the value
   */
  void add(Entity entity, Tiny.Position value);

  /**
   * Adds or overwrites an entity's {@code Position}.
   *
   * @param entity the entity
   * @param x the value of {@code x}
   * @param y the value of {@code y}
   */
  void addPosition(Entity entity, float x, float y);

  /**
   * Removes an entity's {@code Position}, if it is there.
   *
   * @param entity the entity
   */
  void removePosition(Entity entity);

  /**
   * Adds or overwrites {@code Position} on every match. On the world, a sync point.
   *
   * @param query the query
   * @param value the value
   */
  void add(EntityQuery query, Tiny.Position value);

  /**
   * Removes {@code Position} from every match. On the world, a sync point.
   *
   * @param query the query
   */
  void removePosition(EntityQuery query);

  /**
   * {@return the final handle of a new entity with the components of a {@code Dot}}
   * It is {@code Entity.NONE} if a budget dropped the command.
   *
   * @param bundle the values
   */
  Entity spawn(Tiny.Dot bundle);

  /**
   * Creates entities that each have the components of one {@code Dot}.
   *
   * @param count how many
   * @param bundle the values
   */
  void spawnMany(int count, Tiny.Dot bundle);

  /**
   * Creates and lists entities that each have the components of one {@code Dot}.
   *
   * @param count how many
   * @param bundle the values
   * @param into the list to refill with their handles
   */
  void spawnMany(int count, Tiny.Dot bundle, EntityList into);

  /**
   * Adds or overwrites each component of a {@code Dot}.
   *
   * @param entity the entity
   * @param bundle the values
   */
  void add(Entity entity, Tiny.Dot bundle);
}
