package parts

import dev.colonnade.*

@JvmRecord data class Vec2(val y: Float, val x: Float)

@JvmRecord data class Span<T>(val low: T, val high: T)

enum class Team { RED, @FormerName("GREEN") BLUE }

@Component @JvmRecord data class Position(val at: Vec2)

@Component(enableable = true) @JvmRecord data class Stunned(val unit: Unit = Unit)

@Component
@JvmRecord
data class Pilot(@get:IndexKey val id: Long, val team: Team, val isAce: Boolean, internal val rank: Int)

@Component
@JvmRecord
data class Hull(@FormerName("points") val strength: Int, @get:Default("1.5") val armour: Float = 9f) {
    init {
        require(strength >= 0) { "strength is $strength" }
    }

    constructor(armour: Float, strength: Int) : this(-strength, armour)

    constructor(strength: Double, armour: Double) : this(strength.toInt(), armour.toFloat())

    val isWrecked get() = strength == 0

    companion object {
        val NEW = Hull(10)
    }
}

@Schema(Position::class, Stunned::class, Pilot::class, Hull::class, Fuel::class) interface Parts
