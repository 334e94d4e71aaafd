package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** Marks the player's ship. Its nova charges by one in each tick. */
@Component
public record Pilot(int novaCharge) {
  public static final int FULL_CHARGE = 360;
}
