package fleet;

public record Vec2(float x, float y, float z) {
  public Vec2(float x, float y) {
    this(x, y, 0);
  }
}
