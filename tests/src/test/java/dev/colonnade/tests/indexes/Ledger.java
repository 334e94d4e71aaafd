package dev.colonnade.tests.indexes;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.IndexKey;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.Frozen;

/** A schema with every kind of key. */
@Schema({
  Ledger.Member.class,
  Ledger.Name.class,
  Ledger.Tile.class,
  Ledger.Pet.class,
  Ledger.Badge.class,
  Ledger.Widths.class,
  Frozen.class
})
interface Ledger {
  @Component
  record Account(@IndexKey long id, int credit) {}

  @Bundle
  record Member(Account account) {}

  @Component
  record Name(@IndexKey String text) {}

  record Cell(int x, int y, String floor) {}

  @Component
  record Tile(@IndexKey Cell cell) {}

  enum Kind {
    CAT,
    DOG
  }

  @Component
  record Pet(@IndexKey Kind kind, @IndexKey Entity owner) {}

  @Component(enableable = true)
  record Badge(@IndexKey int number) {}

  @Component
  record Widths(
      @IndexKey boolean flag, @IndexKey byte tiny, @IndexKey short small, @IndexKey char letter) {}

  @Query
  interface Holder {
    Entity entity();

    AccountRef account();
  }
}
