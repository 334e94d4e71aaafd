package refused

import dev.colonnade.*

@JvmInline value class Metres(val value: Float)

@JvmRecord data class Vec2(val x: Float, val y: Float)

enum class Team { RED }

@Component @JvmRecord data class Sound(val volume: Int)

@Component data class Plain(val x: Int) // wrong-kind: '@JvmRecord data class Plain(val ...)'
@Component object Lone // wrong-kind: '@JvmRecord data class Lone(val unit: Unit = Unit)'
@Component @JvmRecord data object Marked // wrong-kind: Marked(val unit: Unit = Unit)
@Component class Empty // wrong-kind: Empty(val unit: Unit = Unit)
@Component @JvmInline value class Inline(val x: Int) // wrong-kind: Inline(val ...)
@Component @JvmRecord data class Box<T>(val value: T) // generic-type: Use concrete types

@Component @JvmRecord data class Secret(private val x: Int) // inaccessible: Secret.x is private
@Component @JvmRecord data class Renamed(@get:JvmName("y") val x: Int) // inaccessible: has a @JvmName
@Component @JvmRecord data class Closed private constructor(val x: Int) // inaccessible: primary constructor
@Component @JvmRecord data class Far(val x: Int, val far: Metres) // inaccessible: value class or unsigned type in 'far'
@Component @JvmRecord data class Count(val n: UInt) // inaccessible: unsigned type in 'n'
@Component @JvmRecord data class Place(val lat: Int, val long: Int) // invalid-name: property 2

@Component @JvmRecord data class Aim(val target: Entity?) // nullability: Entity.NONE
@Component @JvmRecord data class Side(val team: Team?) // nullability: a constant that means none
@Component @JvmRecord data class Goal(val at: Vec2?) // nullability: @get:ByReference
@Component @JvmRecord data class Link(@get:Transient val socket: Any) // nullability: null after a load
@Bundle @JvmRecord data class Kit(val sound: Sound?) // nullability: after the spawn

@Component @JvmRecord data class Id(@IndexKey val id: Int) // misplaced-annotation: Write @get:IndexKey
@Component @JvmRecord data class Mana(@property:Default("1") val n: Int) // misplaced-annotation: Write @get:Default
@Component @JvmRecord data class Cache(@kotlin.jvm.Transient val n: Int) // misplaced-annotation: Kotlin's own @Transient
data class Loose(@get:Default("1") val n: Int) // misplaced-annotation: Loose is no record

object Codecs : Codec<Any> {
    override fun write(value: Any, out: java.io.DataOutput) {}

    override fun read(input: java.io.DataInput) = Any()
}

@Component @JvmRecord data class Coded(@get:SaveWith(Codecs::class) val x: Any) // invalid-codec: not an object

@Query
interface Listener {
    var sound: Sound // query-method: Declare a val
}

@Query
interface Unsure {
    @Maybe val sound: Sound? // misplaced-annotation: Write @get:Maybe
}

class Systems {
    @Run suspend fun load() {} // system-method: Remove 'suspend'

    @Run fun count() = 1 // system-method: Make it return Unit

    @ForEach fun play(@Maybe sound: Sound) {} // nullability: Add a '?'

    companion object {
        @Run fun tick() {} // system-method: Add @JvmStatic
    }
}
