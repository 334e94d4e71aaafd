package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import dev.colonnade.benchmarks.workload.SmallGameRules

/** A stat of the small game, with the first values of the entity with a number. */
internal abstract class Stat(number: Int, stat: Int) {
  var value = SmallGameRules.firstValue(number, stat)
  val rate = SmallGameRules.rate(number)
}

internal class Energy(number: Int) : Stat(number, 0), Component<Energy> {
  override fun type() = Energy

  companion object : ComponentType<Energy>()
}

internal class Heat(number: Int) : Stat(number, 1), Component<Heat> {
  override fun type() = Heat

  companion object : ComponentType<Heat>()
}

internal class Hunger(number: Int) : Stat(number, 2), Component<Hunger> {
  override fun type() = Hunger

  companion object : ComponentType<Hunger>()
}

internal class Mana(number: Int) : Stat(number, 3), Component<Mana> {
  override fun type() = Mana

  companion object : ComponentType<Mana>()
}

internal class Morale(number: Int) : Stat(number, 4), Component<Morale> {
  override fun type() = Morale

  companion object : ComponentType<Morale>()
}

internal class Stamina(number: Int) : Stat(number, 5), Component<Stamina> {
  override fun type() = Stamina

  companion object : ComponentType<Stamina>()
}
