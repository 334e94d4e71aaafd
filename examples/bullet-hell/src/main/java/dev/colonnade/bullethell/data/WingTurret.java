package dev.colonnade.bullethell.data;

import dev.colonnade.Bundle;

/** A turret that can be shot off. */
@Bundle
public record WingTurret(Body body, Mount mount, Sniper sniper, Hull hull, Enemy enemy) {}
