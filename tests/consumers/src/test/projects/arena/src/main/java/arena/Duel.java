package arena;

import dev.colonnade.Entity;
import stats.Health;
import stats.Mage;
import stats.Mana;
import stats.Range;

/** Stores and reads every value by name, so that only generated code knows the fields' order. */
public final class Duel {
  private Duel() {}

  public static void main(String[] args) {
    ArenaWorld world = Arena.open();
    Entity mage = world.spawn(new Mage(Mana.of(7)));
    world.add(mage, Health.of(10, 100));
    world.add(mage, new Damage(Range.of(2, 5)));
    Health health = world.getHealth(mage);
    Range damage = world.getDamage(mage).range();
    System.out.printf(
        "health %d of %d, damage %d to %d, mana %d%n",
        health.current(), health.max(), damage.low(), damage.high(), world.getMana(mage).left());
  }
}
