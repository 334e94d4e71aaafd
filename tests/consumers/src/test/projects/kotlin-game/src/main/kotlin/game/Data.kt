package game

import dev.colonnade.*
import java.io.DataInput
import java.io.DataOutput
import java.util.UUID
import parts.*

@Component @JvmRecord data class Velocity(val x: Float, val y: Float)

@Component @JvmRecord internal data class Crowding(val neighbours: Int)

@Component @JvmRecord data class Frozen(val unit: Unit = Unit)

@Component(shared = true) @JvmRecord data class Paint(val colour: String)

@Component
@JvmRecord
data class Papers(
    @get:SaveWith(UuidCodec::class) val id: UUID,
    val note: String?,
    @get:Transient @get:Default("offline") val status: String,
    @get:Transient @get:ByReference val waypoint: Vec2?,
    @get:Transient val marks: List<Number>?,
    @get:Transient val home: SkirmishWorld?,
    val ranks: Span<String>,
)

class UuidCodec : Codec<UUID> {
    override fun write(value: UUID, out: DataOutput) = out.writeUTF(value.toString())

    override fun read(input: DataInput): UUID = UUID.fromString(input.readUTF())
}

@Singleton @JvmRecord data class Score(val points: Int, @all:Default("nobody") val leader: String)

@Relation(exclusive = true) @JvmRecord data class Chases(val speed: Float)

@Relation @JvmRecord data class Likes(val unit: Unit = Unit)

@WorldEvent @JvmRecord data class Hit(val target: Entity, val amount: Int)

@WorldEvent @JvmRecord data class Alarm(val unit: Unit = Unit)

@Bundle @JvmRecord data class Ship(val position: Position, val velocity: Velocity, val hull: Hull)

@Bundle @JvmRecord data class Wreck(val ship: Ship, val frozen: Frozen = Frozen())

@Schema(
    Parts::class, Wreck::class, Crowding::class, Paint::class, Papers::class, Score::class,
    Chases::class, Likes::class, Hit::class, Alarm::class,
)
interface Skirmish

@Query(without = [Frozen::class])
interface Mover {
    val entity: Entity

    val position: PositionRef

    fun velocity(): Velocity

    @get:Maybe val pilot: Pilot?

    val isPiloted get() = pilot != null
}

/** What an earlier release of the game saved. */
@Component(name = "Hull") @JvmRecord data class OldHull(val points: Int)

@Schema(OldHull::class) interface Prequel
