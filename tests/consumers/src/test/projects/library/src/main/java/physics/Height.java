package physics;

import dev.colonnade.Component;

@Component
public record Height(float metres) {}
