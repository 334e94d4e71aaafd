package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.EntityTag
import com.github.quillraven.fleks.Family
import dev.colonnade.benchmarks.workload.CrowdRules
import dev.colonnade.benchmarks.workload.Start
import dev.colonnade.benchmarks.workload.Workload.DELTA

// The sides of Fleks are on its fast paths: Kotlin, so that component access is inlined, and
// Family.forEach, which is the loop of an IteratingSystem without its call per entity.

internal class Position(number: Int) : Component<Position> {
  var x = Start.x(number)
  var y = Start.y(number)
  var z = Start.z(number)

  override fun type() = Position

  companion object : ComponentType<Position>()
}

internal class Velocity(number: Int) : Component<Velocity> {
  var x = Start.vx(number)
  var y = Start.vy(number)
  var z = Start.vz(number)

  override fun type() = Velocity

  companion object : ComponentType<Velocity>()
}

internal class Health(var points: Int) : Component<Health> {
  override fun type() = Health

  companion object : ComponentType<Health>()
}

internal class Goal(number: Int) : Component<Goal> {
  var x = CrowdRules.goalX(number)
  var y = CrowdRules.goalY(number)
  var z = CrowdRules.goalZ(number)
  var speed = CrowdRules.speed(number)

  override fun type() = Goal

  companion object : ComponentType<Goal>()
}

internal class Shield(firstStrength: Int) : Component<Shield> {
  var strength = firstStrength.toFloat()
  var ticks = CrowdRules.SHIELD_TICKS

  override fun type() = Shield

  companion object : ComponentType<Shield>()
}

internal class Poison(firstTicks: Int) : Component<Poison> {
  var damage = CrowdRules.POISON_DAMAGE
  var ticks = firstTicks

  override fun type() = Poison

  companion object : ComponentType<Poison>()
}

internal data object Hostile : EntityTag()

internal data object Armed : EntityTag()

internal data object Flying : EntityTag()

internal fun Family.moveAll() = forEach {
  val p = it[Position]
  val v = it[Velocity]
  p.x += v.x * DELTA
  p.y += v.y * DELTA
  p.z += v.z * DELTA
}
