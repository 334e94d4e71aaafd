package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Component;

/** The stats of the small game. */
interface Stats {

  @Component
  record Energy(float value, float rate) {}

  @Component
  record Heat(float value, float rate) {}

  @Component
  record Hunger(float value, float rate) {}

  @Component
  record Mana(float value, float rate) {}

  @Component
  record Morale(float value, float rate) {}

  @Component
  record Stamina(float value, float rate) {}
}
