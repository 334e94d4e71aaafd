package bad;

import dev.colonnade.*;

class Cases {
  record Vec2(float x, float y) {}
  record Code(int code) {}
  @Component record Body(
      Vec2 at,
      float atX) {} // error: needs a generated method atX for Body.atX, which clashes with Body.at.x
  @Component record Getter(int get) {} // error: which clashes with the view's own get()
  @Component record Keyed(Code hash) {} // error: which clashes with Object.hashCode()
  @Component record Same(Object equals) {} // error: which clashes with Object.equals(Object)
  @Component record Chain(@ByReference Chain set, int length) {} // error: which clashes with the ref's own set(Chain)
  @Relation(exclusive = true) record Aim(int target) {} // error: which clashes with the view's own target()

  @Component(enableable = true) record Light(int level) {}
  @Component record LightEnabled(boolean on) {}
  @Schema({Light.class, LightEnabled.class}) interface Lamps {} // error: method setLightEnabled for bad.Cases.LightEnabled, which clashes with that of bad.Cases.Light
  @Singleton(name = "Class") record Rank(int level) {}
  @Schema(Rank.class) interface Ranks {} // error: method getClass for bad.Cases.Rank, which clashes with that of java.lang.Object

  @Query interface Span {
    Light from(); // error: which clashes with the batch's own from()
  }
  @Query interface Sized {
    Light size(); // error: which clashes with the batch's own size()
  }
  @Query interface Drained {
    default void forEachRemaining(java.util.function.Consumer<Drained> action) {} // error: clashes with Iterator.forEachRemaining()
  }
  @Query interface Linked {
    Light next(); // error: clashes with Iterator.next()
  }
  @Query interface Doomed {
    default void remove() {} // error: clashes with Iterator.remove()
  }
  static class Twice {
    @Run static void tick() {}
    @Run static void tick(Time time) {} // error: Twice.tick is the name of two systems
    @Run static void notify(Time time) {} // error: which clashes with Object.notify()
  }
  @Component record Spot(float x) {}
  @Query interface Placed {
    default void place$(Object columns, int row) {} // error: clashes with place$(java.lang.Object, int), which a walk's cursor also has
  }
  @Component record Account(
      @IndexKey long id,
      @IndexKey String Id) {} // error: Account.Id needs a generated method firstById, which clashes with that of the key id
  @WorldEvent record Landed(
      Vec2 at,
      float atY) {} // error: flattens Landed.atY to the name atY, which clashes with Landed.at.y
  @WorldEvent record Ref(Entity owner) {}
  @Component record Emit(int rate) {}
  @Schema({Emit.class, Ref.class}) interface Sparks {} // error: method emitRef for bad.Cases.Ref, which clashes with that of bad.Cases.Emit
}
