package dev.colonnade.tests.prefabs;

import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import dev.colonnade.Transient;
import dev.colonnade.tests.fixture.Game;

/** {@link Game} with handles in every place that can hold one, and with data that no save has. */
@Schema({
  Game.class,
  Zone.Squad.class,
  Zone.Style.class,
  Zone.Label.class,
  Zone.Glow.class,
  Zone.Socket.class,
  Zone.Knows.class,
  Zone.Sees.class
})
interface Zone {
  @Component(shared = true)
  record Squad(String name, Entity leader) {}

  @Component(shared = true)
  record Style(Object key) {}

  @Component
  record Label(String text, @Transient @Default("7") int width) {}

  @Component
  @Transient
  record Glow(int level) {}

  /** Has no codec, and so cannot be saved. */
  @Component
  record Socket(Object connection) {}

  @Relation
  record Knows(int years, Entity through) {}

  @Relation(cascade = true)
  @Transient
  record Sees() {}
}
