package fleet;

import dev.colonnade.Component;

@Component
public record Position(Vec2 at) {}
