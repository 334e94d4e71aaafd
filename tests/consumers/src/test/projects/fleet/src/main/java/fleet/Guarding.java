package fleet;

import dev.colonnade.Relation;

@Relation(exclusive = true)
public record Guarding(float range) {}
