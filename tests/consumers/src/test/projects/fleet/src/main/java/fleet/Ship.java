package fleet;

import dev.colonnade.Bundle;

@Bundle
public record Ship(Position position, Velocity velocity, Hull hull, Livery livery) {}
