package dev.colonnade.tests.indexes;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.tests.indexes.Ledger.Account;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Timeout;

/** Gives each test a world with an index. The timeout only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class LedgerFixture {
  final LedgerWorld world = LedgerWorld.create();
  final AccountIndex accounts = new AccountIndex(world);
  final HolderQuery holders = new HolderQuery(world);

  static Ledger.Member member(long id) {
    return new Ledger.Member(new Account(id, 0));
  }

  final Entity open(long id) {
    return world.spawn(member(id));
  }

  static byte[] saveOf(World world) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.save(out);
    return out.toByteArray();
  }
}
