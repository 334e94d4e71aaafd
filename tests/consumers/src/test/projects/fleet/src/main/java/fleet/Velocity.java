package fleet;

import dev.colonnade.Component;

@Component
public record Velocity(float x, float y) {}
