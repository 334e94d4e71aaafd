package bad;

import dev.colonnade.*;

class Cases {
  record Vec2(float x, float y) {}
  abstract static class Any implements Codec<Object> {}
  @Component record Position(float x) {}
  @Singleton record Score(int points) {}
  @Component record Health(
      int most,
      @ByReference int points) {} // error: Health.points has @ByReference, but only a record
  @Component record Body(@Default("1") Vec2 at) {} // error: Body.at is flattened, so @Default does not apply
  @Component record Goal(@SaveWith(Any.class) Vec2 at) {} // error: Annotate the fields of Vec2 instead, or add @ByReference.
  @Component record Label(@SaveWith(Any.class) String text) {} // error: Label.text has @SaveWith, but primitives, enums, Entity and String
  @Bundle record Bullet(@Transient Position position) {} // error: Bullet.position has @Transient, which applies only to
  @Transient record Plain(int x) {} // error: Plain has @Transient, which applies only to
  @FormerName("old") int counter; // error: counter has @FormerName, which applies only to
  @Default("1") int compute() { return 1; } // error: compute has @Default, which applies only to
  void helper(@Maybe Position position) {} // error: helper has @Maybe, which applies only to
  @Query interface Mover {
    @Maybe Entity entity(); // error: Mover.entity has @Maybe, but Entity is never absent
  }
  @Run static void tally(@Maybe Score score) {} // error: tally has @Maybe, but Score is never absent
  @Singleton record Leader(@IndexKey long id) {} // error: Leader.id has @IndexKey, but an index finds entities by a component's own field, and Leader is a @Singleton
  @Relation record Owes(@IndexKey int sum) {} // error: and Owes is a @Relation
  @WorldEvent record Joined(@IndexKey long id) {} // error: and Joined is a @WorldEvent
  @Bundle record Placed(@IndexKey Position position) {} // error: and Placed is a @Bundle
  record Cell(@IndexKey int x) {} // error: and Cell is no @Component. Make it one, or move the annotation
  @Component record Tile(Cell cell) {
    @IndexKey int twice() { return 2 * cell.x(); } // error: Tile.twice has @IndexKey, which applies only to the fields of components
  }
  @WorldEvent @Transient record Ping() {} // error: Ping has @Transient, but an event is never saved
  @WorldEvent @FormerName("Ping") record Pong() {} // error: Pong has @FormerName, but an event is never saved
  @WorldEvent record Hit(
      @Default("1") Vec2 at, // error: Hit.at has @Default, but an event is never saved
      @SaveWith(Any.class) Object cause, // error: Hit.cause has @SaveWith, but an event is never saved
      @Transient int amount, // error: Hit.amount has @Transient, but an event is never saved
      @FormerName("at") int side) {} // error: Hit.side has @FormerName, but an event is never saved
}
