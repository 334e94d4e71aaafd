package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.Family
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

internal fun Family.moveAll() = forEach {
  val p = it[Position]
  val v = it[Velocity]
  p.x += v.x * DELTA
  p.y += v.y * DELTA
  p.z += v.z * DELTA
}
