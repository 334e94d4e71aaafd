package dev.colonnade.bullethell.data;

import dev.colonnade.Bundle;

/** The player's ship. */
@Bundle
public record Fighter(Body body, Hull hull, Pilot pilot, Shield shield) {}
