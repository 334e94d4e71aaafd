package parts;

import dev.colonnade.Component;

@Component
public record Fuel(int litres, Vec2 tank) {}
