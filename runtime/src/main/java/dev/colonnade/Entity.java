package dev.colonnade;

/**
 * A handle to an entity: a slot's index and the version of its occupant. A world never issues the
 * same handle twice, unless a restore or load takes it back in time. Handles compare by index, then
 * by version.
 *
 * <p>Test handles with {@link #equals}. {@code ==} compiles, but is false for two copies of one
 * handle, even of {@link #NONE}.
 *
 * @param bits the index in the high 32 bits and the version in the low 32
 */
public record Entity(long bits) implements Comparable<Entity> {
  /** The handle that is never alive. */
  public static final Entity NONE = new Entity(0);

  /** {@return the slot, which no other living entity of the same world has} */
  public int index() {
    return (int) (bits >>> 32);
  }

  /** {@return which occupant of the slot this is, counted from 1} */
  public int version() {
    return (int) bits;
  }

  @Override
  public int compareTo(Entity other) {
    return Long.compare(bits, other.bits);
  }

  @Override
  public String toString() {
    return bits == 0 ? "Entity.NONE" : "Entity(" + index() + "v" + version() + ")";
  }
}
