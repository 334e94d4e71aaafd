package dev.colonnade.bullethell.data;

import dev.colonnade.Bundle;

/** One bullet. */
@Bundle
public record EnemyFire(Position position, Velocity velocity, Lifetime lifetime, Bullet bullet) {}
