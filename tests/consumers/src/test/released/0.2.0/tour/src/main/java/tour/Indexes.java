// Frozen with release 0.2.0. Never change this file.
package tour;

import static tour.Check.lists;
import static tour.Check.same;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import tour.data.AccountIndex;
import tour.data.Data.Account;
import tour.data.Data.Cell;
import tour.data.Data.Keys;
import tour.data.Data.Mood;
import tour.data.KeysIndex;
import tour.data.NameIndex;
import tour.data.PhysicsSystems;

/** Finding entities by each kind of key. */
final class Indexes {
  private Indexes() {}

  static void run() {
    GameWorld world = GameWorld.create();
    AccountIndex accounts = new AccountIndex(world);
    Entity ada = world.spawn();
    Entity bob = world.spawn();
    world.addAccount(bob, 42, 0);
    world.addAccount(ada, 42, 0);
    same(accounts.firstById(42), ada);
    lists(accounts.allById(42), ada, bob);
    lists(accounts.allById(42, Game.listOf(bob)), ada, bob);
    try (Schedule schedule = Schedule.of(world, PhysicsSystems.countNamesakes())) {
      schedule.tick(1);
    }
    same(world.getAccount(bob), new Account(42, 2));

    Checkpoint before = world.checkpoint();
    world.setAccount(ada, 43, 0);
    same(accounts.firstById(43), ada);
    world.setAccount(bob, new Account(44, 0));
    same(accounts.firstById(42), Entity.NONE);
    world.restore(before);
    same(accounts.countById(42), 2);

    world.addName(ada, "Ada");
    world.addName(bob, (String) null);
    NameIndex names = new NameIndex(world);
    same(names.firstByText("Ada"), ada);
    same(names.firstByText(null), bob);

    world.add(
        ada, new Keys(false, (byte) 0, (short) 0, 'a', 0, Mood.CALM, Entity.NONE, new Cell(4, 3)));
    world.add(bob, new Keys(true, (byte) -1, (short) 2, 'c', 4, Mood.ANGRY, ada, new Cell(3, 4)));
    KeysIndex keys = new KeysIndex(world);
    lists(keys.allByOn(true), bob);
    lists(keys.allByTiny((byte) -1), bob);
    lists(keys.allBySmall((short) 2), bob);
    lists(keys.allByLetter('c'), bob);
    lists(keys.allByWhole(4), bob);
    lists(keys.allByMood(Mood.ANGRY), bob);
    lists(keys.allByOwner(ada), bob);
    lists(keys.allByCell(new Cell(3, 4)), bob);
  }
}
