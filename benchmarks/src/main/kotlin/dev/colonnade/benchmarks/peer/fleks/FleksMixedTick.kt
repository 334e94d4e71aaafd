package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.configureWorld
import dev.colonnade.benchmarks.workload.Digest
import dev.colonnade.benchmarks.workload.MixedRules
import dev.colonnade.benchmarks.workload.Workload
import dev.colonnade.benchmarks.workload.Workload.DELTA

/** The [MixedRules] in Fleks. Aging shares the movers' family, since each family slows changes. */
class FleksMixedTick(count: Int) : Workload {
  private val world = configureWorld {}
  private val everyone = world.family { all(Position, Velocity) }
  private val spinning = world.family { all(Spin) }
  private val healthy = world.family { all(Health) }
  private val burning = world.family { all(Health, Fire) }

  init {
    for (number in 0 until count) {
      val seed = MixedRules.nextSeed(number)
      val entity = spawn(seed, MixedRules.firstAge(seed))
      if (MixedRules.startsOnFire(seed)) {
        with(world) { entity.configure { it += Fire(MixedRules.HEAT) } }
      }
    }
  }

  private fun spawn(seed: Int, age: Int) =
    world.entity {
      it += Position(seed)
      it += Velocity(seed)
      it += Life(seed, age)
      if (MixedRules.hasSpin(seed)) it += Spin(0f, MixedRules.SPIN_RATE)
      if (MixedRules.hasHealth(seed)) it += Health(MixedRules.FULL_HEALTH)
    }

  override fun step() {
    everyone.moveAll()
    pull()
    spin()
    heal()
    burn()
    age()
  }

  private fun pull() = everyone.forEach {
    val p = it[Position]
    val v = it[Velocity]
    v.x -= p.x * MixedRules.PULL
    v.y -= p.y * MixedRules.PULL
    v.z -= p.z * MixedRules.PULL
  }

  private fun spin() = spinning.forEach {
    val spin = it[Spin]
    spin.angle += spin.rate * DELTA
  }

  private fun heal() = healthy.forEach { it[Health].points++ }

  private fun burn() = burning.forEach { it[Health].points -= it[Fire].heat }

  private fun age() = everyone.forEach { entity ->
    val life = entity[Life]
    val age = ++life.age
    if (MixedRules.dies(age)) {
      entity.remove()
      spawn(MixedRules.nextSeed(life.seed), 0)
    } else if (MixedRules.catchesFire(life.seed, age)) {
      entity.configure { it += Fire(MixedRules.HEAT) }
    } else if (MixedRules.goesOut(age)) {
      entity.configure { it -= Fire }
    }
  }

  override fun digest(): Long {
    val absent = Digest.ABSENT.toFloat()
    var sum = 0L
    everyone.forEach {
      val p = it[Position]
      val v = it[Velocity]
      val angle = it.getOrNull(Spin)?.angle ?: absent
      val health = it.getOrNull(Health)?.points?.toFloat() ?: absent
      val heat = it.getOrNull(Fire)?.heat?.toFloat() ?: absent
      sum += Digest.of(p.x, p.y, p.z, v.x, v.y, v.z, it[Life].age.toFloat(), angle, health, heat)
    }
    return sum
  }
}

private class Life(val seed: Int, var age: Int) : Component<Life> {
  override fun type() = Life

  companion object : ComponentType<Life>()
}

private class Spin(var angle: Float, val rate: Float) : Component<Spin> {
  override fun type() = Spin

  companion object : ComponentType<Spin>()
}

private class Fire(val heat: Int) : Component<Fire> {
  override fun type() = Fire

  companion object : ComponentType<Fire>()
}
