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
}
