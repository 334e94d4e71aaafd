import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.*;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keys of every kind, and indexes as parameters of every kind of system. */
public final class Main implements Runnable {
  enum Mood { CALM, ANGRY }
  record Cell(int x, int y) {}
  record Pair<A, B>(A first, B second) {}
  record Four<T>(T a, T b, T c, T d) {
    static <T> Four<T> of(T value) { return new Four<>(value, value, value, value); }
  }

  @Component record Account(int credit, @IndexKey long id) {}
  @Component record Kinds(@IndexKey boolean on, @IndexKey byte tiny, @IndexKey short small, @IndexKey char letter,
      @IndexKey Mood mood, @IndexKey Entity owner, @IndexKey String name) {}
  @Component(enableable = true) record Tile(Cell goal, @IndexKey Pair<Cell, String> at, float cost) {}
  @Component(shared = true, name = "Side") record Team(@IndexKey String colour) {}
  @Component record Wide(@IndexKey Four<Four<Four<Four<Entity>>>> all) {}
  /** The parts of its second key are named like the index's fields. */
  @Component record Route(@IndexKey int x, @IndexKey Cell by) {}
  /** Its index has the name of the runtime's. */
  @Component record Key(@IndexKey int set) {}
  /** A key of the nested component is none of this one. */
  @Component record Backup(Account account) {}
  @Schema({Account.class, Kinds.class, Tile.class, Team.class, Wide.class, Route.class, Key.class, Backup.class}) interface Game {}
  @Query interface Holder { AccountRef account(); }

  private final GameWorld world = GameWorld.create();
  private final Entity one = world.spawn();
  private final Entity two = world.spawn();
  private final Set<String> found = ConcurrentHashMap.newKeySet();

  @Run(parallel = true)
  void once(TeamIndex teams, HolderQuery holders, AccountIndex accounts) {
    found.add("once " + teams.countByColour("red") + accounts.countById(8));
  }

  @ForEach(parallel = true)
  void each(AccountRef account, AccountIndex accounts, AccountIndex again) {
    account.credit(accounts.countById(account.id()) + again.countById(account.id()));
    found.add("each " + account.credit());
  }

  @ForEach(parallel = true)
  void batch(HolderQuery.Batch batch, AccountIndex accounts) {
    found.add("batch " + accounts.countById(batch.account().id()[batch.from()]));
  }

  @Override
  public void run() {
    setsMoveAnEntityBetweenKeys();
    everyKindOfKeyFindsItsOwn();
    recordsAreKeys();
    systemsTakeIndexes();
    assertThat(AccountRef.class.getDeclaredMethods()).extracting(Method::getName).containsExactly("credit");
    assertThat(TileRef.class.getDeclaredMethods()).extracting(Method::getName).containsOnly("goal", "goalX", "goalY", "cost");
    assertThat(KeyRef.class.getDeclaredMethods()).isEmpty();
    assertThat(BackupRef.class.getDeclaredMethods()).extracting(Method::getName).contains("accountId", "set");
  }

  private void setsMoveAnEntityBetweenKeys() {
    AccountIndex accounts = new AccountIndex(world);
    world.addAccount(one, 8, 7);
    world.addAccount(two, 8, 7);
    assertThat(accounts.allById(7)).containsExactly(one, two);
    assertThat(accounts.firstById(8)).isEqualTo(Entity.NONE);
    world.sync();
    world.setAccount(one, 0, 8);
    assertThat(List.of(accounts.firstById(7), accounts.firstById(8))).containsExactly(two, one);
    world.setAccount(two, new Account(0, 8));
    EntityList list = accounts.allById(7);
    assertThat(list).isEmpty();
    assertThat(accounts.allById(8, list)).isSameAs(list).containsExactly(one, two);
    assertThatNullPointerException().isThrownBy(() -> accounts.allById(8, null)).withMessageContaining("into");
  }

  private void everyKindOfKeyFindsItsOwn() {
    world.addKinds(one, false, (byte) 1, (short) 1, 'a', Mood.CALM, two, "one");
    world.addKinds(two, true, (byte) -1, (short) -1, '\uffff', Mood.ANGRY, Entity.NONE, null);
    KindsIndex kinds = new KindsIndex(world);
    assertThat(List.of(kinds.firstByOn(false), kinds.firstByTiny((byte) 1), kinds.firstBySmall((short) 1),
        kinds.firstByLetter('a'), kinds.firstByMood(Mood.CALM), kinds.firstByOwner(two), kinds.firstByName("one")))
        .containsOnly(one);
    assertThat(List.of(kinds.firstByOn(true), kinds.firstByTiny((byte) -1), kinds.firstBySmall((short) -1),
        kinds.firstByLetter('\uffff'), kinds.firstByMood(Mood.ANGRY), kinds.firstByOwner(Entity.NONE), kinds.firstByName(null)))
        .containsOnly(two);
    assertThatNullPointerException().isThrownBy(() -> kinds.countByMood(null)).withMessageContaining("Kinds.mood");
    assertThatNullPointerException().isThrownBy(() -> kinds.countByOwner(null)).withMessageContaining("Kinds.owner");
    world.addKey(two, 3);
    assertThat(new KeyIndex(world).firstBySet(3)).isEqualTo(two);
  }

  private void recordsAreKeys() {
    TileIndex tiles = new TileIndex(world);
    world.addTile(one, 0, 0, 1, 2, "up", 0);
    world.addTile(two, 0, 0, 2, 1, "up", 0);
    world.setTileEnabled(two, false);
    assertThat(tiles.allByAt(new Pair<>(new Cell(2, 1), "up"))).containsExactly(two);
    assertThat(tiles.allByAt(new Pair<>(new Cell(2, 1), "down"))).isEmpty();
    assertThatNullPointerException().isThrownBy(() -> tiles.firstByAt(null)).withMessageContaining("Tile.at");
    assertThatNullPointerException().isThrownBy(() -> tiles.firstByAt(new Pair<>(null, ""))).withMessageContaining("Tile.at.first");

    world.addRoute(one, 1, 2, 3);
    assertThat(new RouteIndex(world).firstByBy(new Cell(2, 3))).isEqualTo(one);

    world.add(one, new Wide(Four.of(Four.of(Four.of(Four.of(one))))));
    WideIndex wides = new WideIndex(world);
    Wide other = new Wide(Four.of(Four.of(Four.of(new Four<>(one, one, one, two)))));
    assertThat(wides.countByAll(other.all())).isZero();
    world.setWide(one, other);
    assertThat(wides.firstByAll(other.all())).isEqualTo(one);
  }

  private void systemsTakeIndexes() {
    world.addSide(one, "red");
    world.addSide(two, "blue");
    try (Schedule schedule = Schedule.of(world, MainSystems.once(this), MainSystems.each(this), MainSystems.batch(this))) {
      schedule.tick(1);
    }
    assertThat(found).containsOnly("once 12", "each 4", "batch 2");
  }
}
