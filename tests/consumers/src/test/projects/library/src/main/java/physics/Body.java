package physics;

import dev.colonnade.Bundle;

@Bundle
public record Body(Height height, Fall fall) {}
