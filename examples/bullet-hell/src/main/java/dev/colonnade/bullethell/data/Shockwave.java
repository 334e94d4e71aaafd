package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** A growing ring that wipes out bullets. */
@Component
public record Shockwave(float reach) {}
