package dev.colonnade.predators.model;

import dev.colonnade.Singleton;
import java.io.Serializable;

/** How many animals and ripe tufts there were at the end of a tick. */
@Singleton
public record Census(int sheep, int wolves, int grass) implements Serializable {}
