package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.Component
import com.github.quillraven.fleks.ComponentType
import com.github.quillraven.fleks.configureWorld
import com.github.quillraven.fleks.entityTagOf
import dev.colonnade.benchmarks.workload.Digest
import dev.colonnade.benchmarks.workload.Fragmentation
import dev.colonnade.benchmarks.workload.Workload

/** The fragmented workload in Fleks: a bare loop over a family, with no system. */
class FleksFragments(count: Int) : Workload {
  private val world = configureWorld {}
  private val matches = world.family { all(Amount) }

  init {
    for (number in 0 until count) {
      world.entity {
        it += Amount(number + 1f)
        it += TAGS.filterIndexed { tag, _ -> Fragmentation.hasTag(number, tag) }
      }
    }
  }

  override fun step() = matches.forEach { it[Amount].value *= 2 }

  override fun digest(): Long {
    var sum = 0L
    matches.forEach { sum += Digest.of(it[Amount].value) }
    return sum
  }
}

private val TAGS = List(Fragmentation.TAGS) { entityTagOf() }

private class Amount(var value: Float) : Component<Amount> {
  override fun type() = Amount

  companion object : ComponentType<Amount>()
}
