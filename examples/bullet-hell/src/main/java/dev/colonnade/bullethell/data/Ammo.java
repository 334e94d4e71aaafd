package dev.colonnade.bullethell.data;

/** The kinds of bullet. They differ only in looks. */
public enum Ammo {
  ROSE,
  VIOLET,
  AMBER,
  AZURE,
  RED
}
