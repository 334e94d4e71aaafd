package dev.colonnade.bullethell.data;

import dev.colonnade.Bundle;

/** A turret that falls only with its carrier. */
@Bundle
public record MainTurret(Body body, Mount mount, Barrage barrage) {}
