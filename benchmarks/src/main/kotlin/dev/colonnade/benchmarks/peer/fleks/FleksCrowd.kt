package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.Entity
import com.github.quillraven.fleks.configureWorld
import dev.colonnade.benchmarks.workload.Crowd
import dev.colonnade.benchmarks.workload.CrowdRules
import dev.colonnade.benchmarks.workload.CrowdRules.ARRIVED
import dev.colonnade.benchmarks.workload.CrowdRules.DRAG
import dev.colonnade.benchmarks.workload.CrowdRules.MAX_FORCE
import dev.colonnade.benchmarks.workload.CrowdRules.SIZE
import dev.colonnade.benchmarks.workload.CrowdRules.SLOWING_RADIUS
import dev.colonnade.benchmarks.workload.Digest
import dev.colonnade.benchmarks.workload.Script
import dev.colonnade.benchmarks.workload.Script.Change
import kotlin.math.sqrt

/** A crowd in Fleks, where a change outside a walk is immediate. */
class FleksCrowd(count: Int) : Crowd {
  private val world = configureWorld(count) {}
  private val everyone = world.family { all(Position, Velocity, Goal) }
  private val handles = Array(count) { Entity.NONE }
  private var groups = emptyList<Array<Entity>>()

  override fun spawnAll() {
    for (number in handles.indices) spawn(number)
  }

  private fun spawn(number: Int) {
    val tags = CrowdRules.tags(number)
    handles[number] =
      world.entity {
        it += Position(number)
        it += Velocity(number)
        it += Goal(number)
        if (tags and CrowdRules.HOSTILE != 0) it += Hostile
        if (tags and CrowdRules.ARMED != 0) it += Armed
        if (tags and CrowdRules.FLYING != 0) it += Flying
      }
  }

  override fun destroyAll() {
    for (entity in handles) world -= entity
  }

  override fun select(numbers: Array<IntArray>) {
    groups = numbers.map { group -> Array(group.size) { handles[group[it]] } }
  }

  override fun addShields(group: Int) {
    val members = groups[group]
    with(world) { for (i in members.indices) members[i].configure { it += Shield(i) } }
  }

  override fun removeShields(group: Int) =
    with(world) { for (entity in groups[group]) entity.configure { it -= Shield } }

  override fun sumPositions(group: Int): Float {
    var sum = 0f
    for (entity in groups[group]) {
      val p = with(world) { entity[Position] }
      sum += p.x + p.y + p.z
    }
    return sum
  }

  override fun play(script: Script) =
    with(world) {
      for (line in 0 until script.size()) {
        val number = script.number(line)
        val entity = handles[number]
        when (script.change(line)) {
          Change.ADD_SHIELD -> entity.configure { it += Shield(number) }
          Change.REMOVE_SHIELD -> entity.configure { it -= Shield }
          Change.ADD_POISON -> entity.configure { it += Poison(number) }
          Change.REMOVE_POISON -> entity.configure { it -= Poison }
          Change.REPLACE -> {
            entity.remove()
            spawn(number)
          }
        }
      }
    }

  override fun move(dt: Float) = everyone.forEach {
    val p = it[Position]
    val v = it[Velocity]
    p.x += v.x * dt
    p.y += v.y * dt
    p.z += v.z * dt
  }

  override fun steer(dt: Float) = everyone.forEach {
    val p = it[Position]
    val v = it[Velocity]
    val goal = it[Goal]
    val dx = goal.x - p.x
    val dy = goal.y - p.y
    val dz = goal.z - p.z
    val distance = sqrt(dx * dx + dy * dy + dz * dz)
    if (distance < ARRIVED) {
      goal.x = SIZE - goal.x
      goal.y = SIZE - goal.y
      return@forEach
    }
    val pace = goal.speed / (if (distance < SLOWING_RADIUS) SLOWING_RADIUS else distance)
    var ax = dx * pace - v.x
    var ay = dy * pace - v.y
    var az = dz * pace - v.z
    val forceSquared = ax * ax + ay * ay + az * az
    if (forceSquared > MAX_FORCE * MAX_FORCE) {
      val limit = MAX_FORCE / sqrt(forceSquared)
      ax *= limit
      ay *= limit
      az *= limit
    }
    var vx = (v.x + ax * dt) * DRAG
    var vy = (v.y + ay * dt) * DRAG
    var vz = (v.z + az * dt) * DRAG
    var x = p.x + vx * dt
    var y = p.y + vy * dt
    var z = p.z + vz * dt
    if (x < 0 || x > SIZE) {
      vx = -vx
      x = p.x
    }
    if (y < 0 || y > SIZE) {
      vy = -vy
      y = p.y
    }
    if (z < 0 || z > SIZE) {
      vz = -vz
      z = p.z
    }
    v.x = vx
    v.y = vy
    v.z = vz
    p.x = x
    p.y = y
    p.z = z
  }

  override fun digest(): Long {
    val absent = Digest.ABSENT.toLong()
    var sum = 0L
    everyone.forEach { e ->
      val p = e[Position]
      val v = e[Velocity]
      val goal = e[Goal]
      sum +=
        Digest.ofParts(
          Digest.of(p.x, p.y, p.z, v.x, v.y, v.z),
          Digest.of(goal.x, goal.y, goal.z, goal.speed),
          CrowdRules.tags(e has Hostile, e has Armed, e has Flying).toLong(),
          e.getOrNull(Shield)?.run { Digest.of(strength, ticks.toFloat()) } ?: absent,
          e.getOrNull(Poison)?.run { Digest.of(damage, ticks.toFloat()) } ?: absent,
        )
    }
    return sum
  }
}
