package dev.colonnade.examples.server;

import dev.colonnade.Schema;
import dev.colonnade.WorldEvent;

/** What clients can ask for. The lobby's world has these events, and no entities. */
@Schema({Requests.LogIn.class, Requests.Walk.class, Requests.LogOut.class})
interface Requests {
  @WorldEvent
  record LogIn(Client client) {}

  @WorldEvent
  record Walk(Client client, int steps) {}

  @WorldEvent
  record LogOut(Client client) {}
}
