package tiny;

import dev.colonnade.*;

public final class Tiny {
  private Tiny() {}

  @Component public record Position(float x, float y) {}
  @Component public record Account(@IndexKey long id, int credit) {}
  @WorldEvent public record Hit(Entity target, int amount) {}
  @Bundle public record Dot(Position position) {}
  @Schema({Dot.class, Account.class, Hit.class}) public interface Game {}
  @Query public interface Mover { Entity entity(); PositionRef position(); }

  @ForEach
  static void fall(PositionRef position, Time time) {
    position.y(position.y() - time.delta());
  }

  @ForEach
  static void drift(MoverQuery.Batch batch, Time time) {}

  @ForEach
  static void jitter(PositionRef position, KeyedRandom random) {}

  @Run
  static void audit(AccountIndex accounts) {}
}
