package dev.colonnade.tests.indexes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Checkpoint;
import dev.colonnade.Component;
import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.IndexKey;
import dev.colonnade.Schema;
import dev.colonnade.Transient;
import dev.colonnade.tests.indexes.Ledger.Account;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class IndexesTest extends LedgerFixture {
  @Component(name = "Account")
  record PlainAccount(long id, int credit) {}

  @Schema(PlainAccount.class)
  interface Unkeyed {}

  @Schema(Account.class)
  interface Keyed {}

  @Component
  record Seat(@IndexKey @Transient int number) {}

  @Component
  @Transient
  record Session(@IndexKey int port) {}

  @Schema({Seat.class, Session.class})
  interface Lobby {}

  @Test
  void aKeyThatNobodyHasGivesNoneAndEmptiesTheList() {
    EntityList list = new EntityList();
    list.add(open(1));

    assertThat(accounts.firstById(2)).isEqualTo(Entity.NONE);
    assertThat(accounts.countById(2)).isZero();
    assertThat(accounts.allById(2, list)).isSameAs(list).isEmpty();
  }

  @Test
  void equalKeysAreFoundByAscendingHandleWhicheverCameFirst() {
    List<Entity> members = List.of(open(1), open(2), open(3));

    for (int i : new int[] {1, 2, 0}) {
      world.setAccount(members.get(i), 9, 0);
    }

    assertThat(accounts.allById(9)).containsExactlyElementsOf(members);
    assertThat(accounts.firstById(9)).isEqualTo(members.get(0));
    assertThat(accounts.countById(9)).isEqualTo(3);
  }

  @Test
  void everyChangeOnTheWorldShowsWithNoSyncPoint() {
    Entity member = open(1);
    assertOnly(1, member);
    world.setAccount(member, 2, 0);
    assertOnly(2, member);
    world.addAccount(member, 3, 0);
    assertOnly(3, member);
    world.add(member, member(4));
    assertOnly(4, member);
    world.removeAccount(member);
    assertOnly(4);
    world.add(member, new Account(5, 0));
    assertOnly(5, member);
    world.destroy(member);
    assertOnly(5);
  }

  @Test
  void aSetByTypeChangesTheKey() {
    Entity member = open(1);
    Entity other = open(2);

    copy(world.componentTypes().get(0), other, member);

    assertOnly(2, member, other);
  }

  private <T> void copy(ComponentType<T> type, Entity from, Entity to) {
    world.set(to, type, world.get(from, type));
  }

  @Test
  void commandsShowOnceTheyAreApplied() {
    Entity old = open(1);
    Entity recorded = world.commands().spawn(member(2));
    world.commands().addAccount(old, 2, 0);
    assertOnly(1, old);

    world.apply();

    assertOnly(2, old, recorded);
  }

  @Test
  void queryWideChangesCascadesAndClearShow() {
    Entity parent = open(1);
    Entity child = open(2);
    Entity other = open(3);
    world.attach(child, parent);

    world.add(holders, new Account(4, 0));
    assertOnly(4, parent, child, other);
    world.destroy(parent);
    assertOnly(4, other);
    world.removeAccount(holders);
    assertOnly(4);
    world.spawnMany(3, member(5));
    assertThat(accounts.countById(5)).isEqualTo(3);
    world.clear();
    assertOnly(5);
  }

  @Test
  void aWalkSeesItsOwnChangesOfKeys() {
    world.spawnMany(3, member(1));
    List<Integer> counts = new ArrayList<>();

    for (Ledger.Holder holder : holders) {
      holder.account().credit(5);
      world.setAccount(holder.entity(), 2, holder.account().credit());
      counts.add(accounts.countById(2));
    }

    assertThat(counts).containsExactly(1, 2, 3);
  }

  @Test
  void anIndexMadeLateFindsSettledAndPendingRowsAndEndsNoCursor() {
    Entity settled = open(1);
    Entity gone = open(2);
    world.addBadge(settled, 7);
    world.addBadge(gone, 7);
    world.sync();
    Entity pending = open(3);
    world.addBadge(pending, 7);
    world.removeBadge(gone);
    AccountRef cursor = world.accountRef(settled);

    BadgeIndex badges = new BadgeIndex(world);

    assertThat(badges.allByNumber(7)).containsExactly(settled, pending);
    assertThat(cursor.id()).isOne();
  }

  @Test
  void aDisabledComponentIsFound() {
    BadgeIndex badges = new BadgeIndex(world);
    Entity member = open(1);
    world.addBadge(member, 7);

    world.setBadgeEnabled(member, false);
    world.sync();

    assertThat(badges.firstByNumber(7)).isEqualTo(member);
  }

  @Test
  void aRestoreHookAlreadyFindsTheRestoredKeys() {
    Entity renamed = open(1);
    Entity destroyed = open(1);
    Checkpoint checkpoint = world.checkpoint();
    world.setAccount(renamed, 2, 0);
    world.destroy(destroyed);
    open(3);
    EntityList found = new EntityList();
    world.onRestore(() -> accounts.allById(1, found));

    world.restore(checkpoint);

    assertThat(found).containsExactly(renamed, destroyed);
    assertOnly(1, renamed, destroyed);
  }

  @Test
  void aLoadReplacesTheKeysAndAMergeAddsToThem() throws IOException {
    Entity saved = open(1);
    byte[] save = saveOf(world);
    world.setAccount(saved, 2, 0);
    open(3);

    world.load(new ByteArrayInputStream(save));
    assertOnly(1, saved);

    Entity merged = world.merge(new ByteArrayInputStream(save)).get(0);
    assertOnly(1, saved, merged);
  }

  @Test
  void aLoadThatGivesUpOnSpawningHooksLeavesOnlyTheLoadedKeys() throws IOException {
    Entity saved = open(1);
    byte[] save = saveOf(world);
    open(2);
    world.onRemoveAccount((entity, old) -> open(old.id()));

    assertThatIllegalStateException()
        .isThrownBy(() -> world.load(new ByteArrayInputStream(save)))
        .withMessageContaining("still spawning");

    assertOnly(1, saved);
  }

  @Test
  void afterALoadATransientKeyHasItsDefaultAndATransientComponentIsNotFound() throws IOException {
    LobbyWorld lobby = LobbyWorld.create();
    SeatIndex seats = new SeatIndex(lobby);
    SessionIndex sessions = new SessionIndex(lobby);
    Entity guest = lobby.spawn();
    lobby.addSeat(guest, 5);
    lobby.addSession(guest, 80);

    lobby.load(new ByteArrayInputStream(saveOf(lobby)));

    assertThat(seats.allByNumber(5)).isEmpty();
    assertThat(seats.allByNumber(0)).containsExactly(guest);
    assertThat(sessions.allByPort(80)).isEmpty();
  }

  @Test
  void aKeyChangesNeitherTheSaveNorTheChecksum() throws IOException {
    UnkeyedWorld unkeyed = UnkeyedWorld.create();
    KeyedWorld keyed = KeyedWorld.create();
    AccountIndex index = new AccountIndex(keyed);
    unkeyed.addAccount(unkeyed.spawn(), 1, 2);
    keyed.addAccount(keyed.spawn(), 1, 2);

    assertThat(saveOf(keyed)).isEqualTo(saveOf(unkeyed));
    assertThat(keyed.checksum()).isEqualTo(unkeyed.checksum());
    assertThat(index.countById(1)).isOne();
  }

  /** Asserts that these entities have the id, and that no other small id is found. */
  private void assertOnly(long id, Entity... expected) {
    assertThat(accounts.allById(id)).containsExactly(expected);
    assertThat(LongStream.range(0, 10).map(accounts::countById).sum()).isEqualTo(expected.length);
  }
}
