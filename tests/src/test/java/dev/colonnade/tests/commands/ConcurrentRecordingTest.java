package dev.colonnade.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConcurrentRecordingTest extends WorldFixture {
  private static final int THREADS = 8;
  private static final int EACH = 5_000;

  private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);

  @AfterEach
  void endThreads() {
    pool.shutdownNow();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void recordingFromEightThreadsDuringApplyLosesNothing(boolean independent) {
    GameCommands buffer = independent ? world.createCommands() : world.commands();
    Entity[] handles = new Entity[THREADS * EACH];
    CompletableFuture<Void> recording =
        onEachThread(
            id -> {
              handles[id] = buffer.spawn(Unit.of(id));
              buffer.addVelocity(handles[id], id, -id);
            });
    while (!recording.isDone()) {
      world.destroy(world.spawn());
      world.apply(buffer);
    }
    recording.join();
    world.apply(buffer);

    assertThat(world.entityCount()).isEqualTo(handles.length);
    assertThat(IntStream.range(0, handles.length))
        .allMatch(
            id ->
                points(handles[id]) == id
                    && world.getVelocity(handles[id]).equals(new Velocity(id, -id)));
  }

  @Test
  void localBuffersOnEightThreadsNeverShareAHandle() {
    units(1_000).forEach(world::destroy);
    world.sync();
    List<GameCommands> buffers =
        Stream.generate(world::createLocalCommands).limit(THREADS).toList();
    Entity[] handles = new Entity[THREADS * EACH];
    CompletableFuture<Void> recording =
        onEachThread(id -> handles[id] = buffers.get(id / EACH).spawn(Unit.of(id)));
    while (!recording.isDone()) {
      world.destroy(world.spawn());
      world.sync();
    }
    recording.join();
    buffers.forEach(world::apply);

    assertThat(IntStream.range(0, handles.length)).allMatch(id -> points(handles[id]) == id);
  }

  @Test
  void aBudgetSharedByEightThreadsIsCountedExactly() {
    GameCommands buffer = world.createCommands(1_000);
    AtomicInteger accepted = new AtomicInteger();
    onEachThread(
            id -> {
              if (!buffer.spawn(BULLET).equals(Entity.NONE)) {
                accepted.incrementAndGet();
              }
            })
        .join();
    world.apply(buffer);

    assertThat(world.entityCount()).isEqualTo(accepted.get()).isEqualTo(1_000);
    assertThat(buffer.stats().overflowCount()).isEqualTo(THREADS * EACH - 1_000);
  }

  @Test
  void whatAnotherThreadRecordsDuringAnApplyWaitsForTheNext() {
    GameCommands buffer = world.createCommands();
    world.onAddFrozen(
        (entity, tag) -> CompletableFuture.runAsync(() -> buffer.spawn(Unit.of(1)), pool).join());
    buffer.addFrozen(world.spawn());

    world.apply(buffer);
    assertThat(living.isEmpty()).isTrue();
    world.apply(buffer);
    assertThat(allPoints()).containsExactly(1);
  }

  @Test
  void aCommandThatThrowsLeavesTheBufferOpenToOtherThreads() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.commands().addHealth(Entity.NONE, 1));
    assertThatNullPointerException()
        .isThrownBy(() -> world.commands().spawn(new Unit(new Position(0, 0), null)));

    CompletableFuture.runAsync(() -> world.commands().spawn(Unit.of(2)), pool).join();
    world.apply();

    assertThat(allPoints()).containsExactly(2);
  }

  @Test
  void aWorldCanBeHandedToAnotherThread() {
    Entity entity = pendingUnit(1);
    CompletableFuture.runAsync(
            () -> tickOnce(Tasks.forEach((e, health, x) -> health.points(2))), pool)
        .join();

    assertThat(points(entity)).isEqualTo(2);
  }

  @Test
  void aCommandRecordedDuringClearIsVoidOrWhole() {
    GameCommands buffer = world.commands();
    List<Integer> torn = new ArrayList<>();
    for (int round = 0; round < 10; round++) {
      CompletableFuture<Void> recording = onEachThread(id -> buffer.spawn(Unit.of(id + 1)));
      while (!recording.isDone()) {
        world.clear();
        world.apply();
        collect(living, Living::entity).stream()
            .filter(unit -> points(unit) == 0 || points(unit) != (int) world.getPosition(unit).x())
            .map(this::points)
            .forEach(torn::add);
      }
      recording.join();
    }

    assertThat(torn).isEmpty();
  }

  /** Calls the action with every id below {@code THREADS * EACH}, a range to each thread. */
  private CompletableFuture<Void> onEachThread(IntConsumer action) {
    return CompletableFuture.allOf(
        IntStream.range(0, THREADS)
            .mapToObj(
                thread ->
                    CompletableFuture.runAsync(
                        () -> IntStream.range(thread * EACH, (thread + 1) * EACH).forEach(action),
                        pool))
            .toArray(CompletableFuture<?>[]::new));
  }
}
