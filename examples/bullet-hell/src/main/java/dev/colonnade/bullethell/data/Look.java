package dev.colonnade.bullethell.data;

/** The pictures that a sprite can have. */
public enum Look {
  CARRIER(0),
  MAIN_TURRET(1),
  WING_TURRET(1),
  TRAIL(2),
  SHOT(3),
  MISSILE(3),
  SPARK(4),
  FLASH(4),
  RING(4),
  FIGHTER(5);

  private final int layer;

  Look(int layer) {
    this.layer = layer;
  }

  /** Higher layers are drawn over lower ones. */
  public int layer() {
    return layer;
  }
}
