package dev.colonnade.tests.memory;

/** What may hear of a {@link BulkRequest}, and so needs room for it too. */
enum Listener {
  NOBODY,
  HOOKS,
  CHANGE_HOOK,
  QUERY_HOOKS,
  INDEX,
  ALL;

  /** Starts to listen. Each call of a hook runs {@code heard}. */
  void listen(HeavyWorld world, Runnable heard) {
    if (this == HOOKS || this == ALL) {
      world.onAddHull((entity, hull) -> heard.run());
      world.onReplaceHull((entity, old, hull) -> heard.run());
      world.onRemoveHull((entity, old) -> heard.run());
      world.onAddTows((source, target, tows) -> heard.run());
    }
    if (this == CHANGE_HOOK || this == ALL) {
      world.onChangeHull((entity, old, hull) -> heard.run());
    }
    if (this == QUERY_HOOKS || this == ALL) {
      new HulledQuery(world).onEnter((entity, row) -> heard.run());
      new HulledQuery(world).onExit((entity, row) -> heard.run());
      new OpenQuery(world).onEnter((entity, row) -> heard.run());
      new OpenQuery(world).onExit((entity, row) -> heard.run());
    }
    if (this == INDEX || this == ALL) {
      new HullIndex(world).countByPoints(0);
    }
    world.sync();
  }
}
