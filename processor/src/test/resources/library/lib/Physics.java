package lib;

import dev.colonnade.*;

/** A library that ships components, a schema, a query and a system. */
public final class Physics {
  private Physics() {}

  public enum Matter { SOLID, @FormerName("FLUID") LIQUID }

  public record Vec2(@Default("1.5") @FormerName("left") float x, float y) {}

  /** Its own accessor does not inherit the annotation. */
  public record Anchor(@ByReference Vec2 point) {
    @Override public Vec2 point() { return point; }
  }

  @Component(name = "Place") public record Position(Vec2 at, @ByReference Vec2 origin, Matter matter, Anchor anchor) {}
  @Component public record Serial(@IndexKey long number, @IndexKey Matter matter, int wear) {
    /** Its own accessor does not inherit the annotation. */
    @Override public long number() { return number; }
  }
  @WorldEvent public record Crash(Vec2 at, Anchor anchor) {}
  @Bundle public record Rock(Position position) {}
  @Schema({Rock.class, Serial.class, Crash.class}) public interface Space {}
  @Query public interface Placed { Position position(); }

  @ForEach
  static void fall(Entity e, PositionRef position, SpaceCommands commands) {
    position.atY(position.atY() - 1);
    commands.spawn();
  }
}
