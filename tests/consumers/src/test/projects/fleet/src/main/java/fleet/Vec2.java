package fleet;

public record Vec2(float x, float y) {}
