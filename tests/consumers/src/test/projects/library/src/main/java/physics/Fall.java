package physics;

import dev.colonnade.Component;

@Component
public record Fall(float speed) {}
