package fleet;

import dev.colonnade.Component;

@Component
public record Hull(int points, Faction faction) {}
