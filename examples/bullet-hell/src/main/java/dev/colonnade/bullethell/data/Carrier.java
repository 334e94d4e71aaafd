package dev.colonnade.bullethell.data;

import dev.colonnade.Bundle;

/** An enemy ship. Its turrets are its children. */
@Bundle
public record Carrier(Body body, Hull hull, Enemy enemy, Patrol patrol) {}
