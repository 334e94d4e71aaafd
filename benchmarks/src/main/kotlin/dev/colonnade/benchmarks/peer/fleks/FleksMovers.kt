package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.configureWorld
import dev.colonnade.benchmarks.workload.Digest
import dev.colonnade.benchmarks.workload.MoverWorld

/** Movers in Fleks, where a change outside a walk is immediate. */
class FleksMovers(limit: Int) : MoverWorld {
  private val world = configureWorld {}
  private val movers = world.family { all(Position, Velocity) }
  private var handles = Array(limit) { Entity.NONE }
  private var otherHandles = handles
  private var size = 0

  override fun spawn(from: Int, to: Int) {
    for (number in from until to) {
      handles[size++] =
        world.entity {
          it += Position(number)
          it += Velocity(number)
        }
    }
  }

  override fun destroyEach() {
    for (i in 0 until size) world -= handles[i]
    size = 0
  }

  override fun move() = movers.moveAll()

  override fun addHealthToEach() =
    with(world) { for (i in 0 until size) handles[i].configure { it += Health(i) } }

  override fun removeHealthFromEach() =
    with(world) { for (i in 0 until size) handles[i].configure { it -= Health } }

  override fun swapOrders() {
    handles = otherHandles.also { otherHandles = handles }
  }

  override fun reorder(order: IntArray) {
    otherHandles = handles
    handles = Array(order.size) { handles[order[it]] }
  }

  override fun digest(): Long {
    var sum = 0L
    movers.forEach {
      val p = it[Position]
      val v = it[Velocity]
      val health = it.getOrNull(Health)?.points ?: Digest.ABSENT
      sum += Digest.of(p.x, p.y, p.z, v.x, v.y, v.z, health.toFloat())
    }
    return sum
  }

  override fun storage(): Any = world
}
