package dev.colonnade.predators.model;

import dev.colonnade.Singleton;

/**
 * The model's parameters. Energy is in ticks of life, since an animal burns one unit in each.
 *
 * @param regrowth the ticks that eaten grass takes to ripen
 * @param sheepGain the energy that a sheep gets from a tuft
 * @param wolfGain the energy that a wolf gets from a sheep
 * @param sheepBirths the chance that a sheep gives birth in a tick, on an empty field
 * @param wolfBirths the same for a wolf
 * @param reach how far a wolf can pounce
 */
@Singleton
public record Rules(
    float regrowth,
    float sheepGain,
    float wolfGain,
    float sheepBirths,
    float wolfBirths,
    float reach) {}
