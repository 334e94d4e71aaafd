package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** The picture of anything but a bullet, and the side of the square that it fills. */
@Component
public record Sprite(Look look, float size) {}
