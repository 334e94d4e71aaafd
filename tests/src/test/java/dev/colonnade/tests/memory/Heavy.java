package dev.colonnade.tests.memory;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.IndexKey;
import dev.colonnade.Maybe;
import dev.colonnade.Query;
import dev.colonnade.Relation;
import dev.colonnade.Schema;

/** The schema for requests that need much memory. */
@Schema({
  Heavy.Small.class,
  Heavy.Large.class,
  Heavy.Raft.class,
  Heavy.Fleet.class,
  Heavy.Tows.class
})
interface Heavy {
  @Component
  record Hull(@IndexKey int points) {}

  @Component
  record Wide(double a, double b, double c, double d, double e, double f, double g, double h) {}

  @Component(enableable = true)
  record Sail(long area) {}

  @Component(shared = true)
  record Fleet(int number) {}

  @Relation
  record Tows(int length) {}

  @Bundle
  record Small(Hull hull) {}

  @Bundle
  record Large(Hull hull, Wide wide) {}

  @Bundle
  record Raft(Sail sail) {}

  @Query
  interface Hulled {
    HullView hull();
  }

  @Query
  interface Sailing {
    SailView sail();
  }

  @Query(without = Hull.class)
  interface Open {
    SailView sail();

    @Maybe
    Fleet fleet();
  }
}
