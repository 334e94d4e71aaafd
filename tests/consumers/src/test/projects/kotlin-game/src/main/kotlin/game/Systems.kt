@file:JvmName("Flight")

package game

import dev.colonnade.*
import dev.colonnade.spatial.Grid2
import parts.*

@ForEach(parallel = true)
fun glide(batch: MoverQuery.Batch, time: Time) {
    val x = batch.position.atX()
    val speed = batch.velocity().x()
    for (row in batch.from() until batch.to()) {
        x[row] += speed[row] * time.delta()
    }
}

@ForEach(parallel = true)
fun VelocityRef.wobble(random: KeyedRandom) = x(x() + random.nextFloat(-1f, 1f))

internal class Radar {
    private val grid = Grid2(2f)

    @Run
    fun scan(movers: MoverQuery) {
        grid.clear()
        for (mover in movers) {
            grid.add(mover.entity, mover.position.atX(), mover.position.atY())
        }
        grid.build()
    }

    @ForEach(parallel = true)
    internal fun count(self: Entity, position: Position, crowding: CrowdingRef) {
        crowding.neighbours(grid.within(position.at.x, position.at.y, 1.5f).except(self).size())
    }
}

object Guns {
    @ForEach
    fun fire(chases: ChasesView, @Maybe pilot: Pilot?, commands: SkirmishCommands) {
        commands.emitHit(chases.target(), if (pilot?.isAce == true) 3 else 1)
    }

    @JvmStatic
    @Run
    fun score(score: ScoreRef) = score.points(score.points() + 1)
}

class Dock {
    companion object {
        @JvmStatic
        @ForEach(with = [Frozen::class])
        fun repair(hull: HullRef) = hull.set(hull.strength() + 1, hull.armour())
    }
}

class Depot {
    companion object {
        @JvmStatic
        @ForEach
        fun refuel(fuel: FuelRef) = fuel.litres(fuel.litres() + 5)
    }
}
