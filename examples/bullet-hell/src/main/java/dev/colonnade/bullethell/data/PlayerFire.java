package dev.colonnade.bullethell.data;

import dev.colonnade.Bundle;

/** One shot or missile. */
@Bundle
public record PlayerFire(Body body, Lifetime lifetime, Shot shot) {}
