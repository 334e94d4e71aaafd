package dev.colonnade.bullethell.data;

import dev.colonnade.Bundle;

/** A spark, flash or ring. */
@Bundle
public record Effect(Body body, Lifetime lifetime) {}
