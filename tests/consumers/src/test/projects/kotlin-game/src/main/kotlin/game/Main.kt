package game

import dev.colonnade.*
import java.io.ByteArrayOutputStream
import java.util.UUID
import parts.*

fun main() {
    val checks = listOf(::values, ::tags, ::hooks, ::systems, ::neighbours, ::workers, ::prefabs, ::saves)
    for (check in checks) {
        check(SkirmishWorld.create())
        println(check.name)
    }
}

private fun expect(actual: Any?, expected: Any?) = check(actual == expected) { "$actual is not $expected" }

private fun ship(x: Float) = Ship(Position(Vec2(y = 0f, x = x)), Velocity(2f, 0f), Hull.NEW)

private fun World.saved() = ByteArrayOutputStream().also { save(it) }.toByteArray().inputStream()

private fun values(world: SkirmishWorld) {
    val ship = world.spawn(ship(1f))
    world.setPosition(ship, 3f, 4f)
    expect(world.getPosition(ship).at, Vec2(y = 3f, x = 4f))

    world.setHull(ship, 7, 2f)
    expect(runCatching { world.setHull(ship, -1, 2f) }.exceptionOrNull()?.message, "strength is -1")
    expect(runCatching { world.hullRef(ship).set(-2, 2f) }.exceptionOrNull()?.message, "strength is -2")
    expect(world.getHull(ship), Hull(7, 2f))

    world.addPilot(ship, 42, Team.BLUE, true, 3)
    expect(PilotIndex(world).firstById(42), ship)
    expect(world.getPilot(ship), Pilot(42, Team.BLUE, true, 3))

    world.addPaint(ship, "red")
    expect(world.getPaint(ship), Paint("red"))
    expect(world.score, Score(0, "nobody"))
}

private fun tags(world: SkirmishWorld) {
    val wreck = world.spawn(Wreck(ship(0f)))
    expect(world.hasFrozen(wreck), true)
    expect(MoverQuery(world).count(), 0)
    val frozen = world.componentTypes().single { it.name() == "Frozen" }
    expect(world.get(wreck, frozen), Frozen())

    world.addStunned(wreck)
    world.setStunnedEnabled(wreck, false)
    expect(world.isStunnedEnabled(wreck), false)

    val friend = world.spawn()
    world.addLikes(friend, wreck)
    expect(world.likesSources(wreck).toList(), listOf(friend))
}

private fun hooks(world: SkirmishWorld) {
    val log = mutableListOf<String>()
    val ship = world.spawn(ship(1f))
    world.sync()
    world.onChangeHull { _, old, hull -> log += "${old.strength} to ${hull.strength}" }
    world.onEmitAlarm { log += "alarm" }
    MoverQuery(world).onExit { _, mover -> log += "stops at ${mover.position.atX()}, ${mover.isPiloted}" }

    world.hullRef(ship).strength(4)
    world.sync()
    world.addFrozen(ship)
    world.sync()
    world.emit(Alarm())
    world.sync()
    expect(log, listOf("10 to 4", "stops at 1.0, false", "alarm"))
}

private fun systems(world: SkirmishWorld) {
    val hits = mutableListOf<Hit>()
    val hunter = world.spawn(ship(0f))
    val wreck = world.spawn(Wreck(ship(5f)))
    world.addPilot(hunter, 1, Team.RED, true, 0)
    world.add(hunter, Fuel(1, Vec2(1f, 2f)))
    world.addChases(hunter, wreck, 1f)
    world.addChases(wreck, hunter, 1f)
    world.onEmitHit { hits += it }

    val fighting = SystemTask.group("fighting", GunsSystems.fire(Guns), GunsSystems.score())
    val tasks = arrayOf(FlightSystems.glide(), DockSystems.repair(), DepotSystems.refuel())
    Schedule.of(world, *tasks, fighting.`when` { world.score.points < 1 }).use { schedule ->
        repeat(2) { schedule.tick(0.5f) }
    }
    expect(hits.sortedBy { it.amount }, listOf(Hit(hunter, 1), Hit(wreck, 3)))
    expect(world.getPosition(hunter).at.x, 2f)
    expect(world.getHull(wreck).strength, 12)
    expect(world.getFuel(hunter), Fuel(11, Vec2(1f, 2f)))
}

private fun neighbours(world: SkirmishWorld) {
    val ships = listOf(0f, 1f, 2f, 9f).map { world.spawn(ship(it)) }
    ships.forEach { world.addCrowding(it, 0) }
    val radar = Radar()
    Schedule.of(world, RadarSystems.scan(radar), RadarSystems.count(radar)).use { it.tick(1f) }
    expect(ships.map { world.getCrowding(it).neighbours }, listOf(1, 2, 1, 0))
}

private fun workers(world: SkirmishWorld) {
    repeat(20_000) { world.spawn(ship(it.toFloat())) }
    val start = world.checkpoint()
    val before = world.checksum()
    val checksums = listOf(1, 3).map { workers ->
        world.restore(start)
        expect(world.checksum(), before)
        val builder = Schedule.builder(world).add(FlightSystems.wobble(), FlightSystems.glide())
        builder.seed(7).workers(workers).build().use { schedule -> repeat(3) { schedule.tick(1f) } }
        world.checksum()
    }
    expect(checksums[1], checksums[0])
    check(checksums[0] != before)
}

private fun prefabs(world: SkirmishWorld) {
    val prefab = world.capture(world.spawn(ship(1f)))
    val wreck = world.instantiate(prefab.with(Frozen()).with(Hull(0)).without(Velocity::class.java))
    expect(listOf(world.hasFrozen(wreck), world.getHull(wreck).isWrecked), listOf(true, true))
    expect(world.hasVelocity(wreck), false)
}

private fun saves(world: SkirmishWorld) {
    val wreck = world.spawn(Wreck(ship(1f)))
    val papers = Papers(UUID(1, 2), null, "online", Vec2(1f, 2f), listOf(1), world, Span("a", "z"))
    world.add(wreck, papers)
    expect(world.getPapers(wreck), papers)

    val loaded = SkirmishWorld.create().apply { load(world.saved()) }
    expect(loaded.getPapers(wreck), papers.copy(status = "offline", waypoint = null, marks = null, home = null))
    expect(loaded.hasFrozen(wreck), true)

    val prequel = PrequelWorld.create()
    val veteran = prequel.spawn()
    prequel.addHull(veteran, 6)
    loaded.load(prequel.saved())
    expect(loaded.getHull(veteran), Hull(6, 1.5f))
}
