package dev.colonnade.benchmarks.peer.fleks

import com.github.quillraven.fleks.configureWorld
import dev.colonnade.benchmarks.workload.Digest
import dev.colonnade.benchmarks.workload.Script
import dev.colonnade.benchmarks.workload.Script.Change
import dev.colonnade.benchmarks.workload.SmallGame
import dev.colonnade.benchmarks.workload.SmallGameRules.hasStat
import dev.colonnade.benchmarks.workload.Workload.DELTA

/** The small game in Fleks. */
class FleksSmallGame(count: Int) : SmallGame {
  private val world = configureWorld(count) {}
  private val influences = Influences(world)
  private val handles = Array(count, ::spawn)

  private fun spawn(number: Int) =
    world.entity {
      if (hasStat(number, 0)) it += Energy(number)
      if (hasStat(number, 1)) it += Heat(number)
      if (hasStat(number, 2)) it += Hunger(number)
      if (hasStat(number, 3)) it += Mana(number)
      if (hasStat(number, 4)) it += Morale(number)
      if (hasStat(number, 5)) it += Stamina(number)
    }

  override fun tick(script: Script) {
    with(world) {
      for (line in 0 until script.size()) {
        val number = script.number(line)
        val entity = handles[number]
        when (script.change(line)) {
          Change.ADD_SHIELD -> entity.configure { it += Shield(number) }
          Change.REMOVE_SHIELD -> entity.configure { it -= Shield }
          else -> {
            entity.remove()
            handles[number] = spawn(number)
          }
        }
      }
    }
    influences.run(DELTA)
  }

  override fun digest(): Long {
    val absent = Digest.ABSENT.toFloat()
    return with(world) {
      handles.sumOf {
        Digest.of(
          it.getOrNull(Energy)?.value ?: absent,
          it.getOrNull(Heat)?.value ?: absent,
          it.getOrNull(Hunger)?.value ?: absent,
          it.getOrNull(Mana)?.value ?: absent,
          it.getOrNull(Morale)?.value ?: absent,
          it.getOrNull(Stamina)?.value ?: absent,
          it.getOrNull(Shield)?.strength ?: absent,
        )
      }
    }
  }
}
