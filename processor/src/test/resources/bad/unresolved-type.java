package bad;

import dev.colonnade.*;

class Cases {
  @Component record Frozen() {}
  @Component(shared = true) record Material(int id) {}
  @Component record Sprite(java.util.List<Texture> frames) {} // error: Sprite.frames uses Texture, which cannot be found
  @Bundle record Bullet(Speed speed) {} // error: Bullet.speed uses Speed, which cannot be found
  @Schema({
    Frozen.class,
    Missing.class // error: Game lists a class that cannot be found
  })
  interface Game {}
  @Query interface Mover extends Absent {} // error: Mover uses Absent, which cannot be found
  @Query interface Drawn {
    MaterialRef material(); // error: shared components and relations have no Ref
  }
  record Unmarked(int value) {}
  @Query interface Forgetful {
    UnmarkedRef unmarked(); // error: that its source has an annotation such as @Component
  }
  @Component(enableable = Flags.ON) record Lamp(int watts) {} // error: Lamp takes the 'enableable' of its @Component from a constant that cannot be found
  @Singleton(name = "The" + Flags.NAME) record Score(int points) {} // error: Score takes the 'name' of its @Singleton
  @Component record Label(@Default(Flags.NAME) String text) {} // error: Label.text takes the 'value' of its @Default
  @Component @FormerName({"Old", Flags.NAME}) record Renamed() {} // error: Renamed takes the 'value' of its @FormerName
  @Run(parallel = Flags.ON) static void tick() {} // error: tick takes the 'parallel' of its @Run
  @ForEach static void thaw(FrozenView frozen) {} // error: Tags and events have no View or Ref
  @Run static void find(MaterialIndex materials) {} // error: only components with an @IndexKey have an Index
  @WorldEvent record Hit(int amount) {}
  @ForEach static void hurt(HitView hit) {} // error: Tags and events have no View or Ref
}
