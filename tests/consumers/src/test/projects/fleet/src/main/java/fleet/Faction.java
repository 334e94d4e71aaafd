package fleet;

public enum Faction {
  RED,
  BLUE
}
