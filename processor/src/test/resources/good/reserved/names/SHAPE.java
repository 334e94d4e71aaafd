package names;

public enum SHAPE {
  ROUND;

  @dev.colonnade.Component
  public record Outline(SHAPE shape) {}
}
