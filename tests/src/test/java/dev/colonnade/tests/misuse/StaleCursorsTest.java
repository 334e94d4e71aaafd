package dev.colonnade.tests.misuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.ScoreRef;
import dev.colonnade.tests.fixture.SyncPoint;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StaleCursorsTest extends WorldFixture {
  private final Entity entity = units(2).get(0);

  @ParameterizedTest
  @EnumSource
  void everyKindOfCursorAndWalkEndsAtASyncPoint(SyncPoint syncPoint) {
    List<ThrowingCallable> uses = usesOfOpenCursors();
    syncPoint.pass(world);

    assertAllAreStale(uses);
    assertThat(allPoints()).containsExactly(0, 1);
  }

  @Test
  void restoreAndClearEndCursorsToo() {
    Checkpoint checkpoint = world.checkpoint();
    for (Runnable syncPoint : List.<Runnable>of(() -> world.restore(checkpoint), world::clear)) {
      List<ThrowingCallable> uses = usesOfOpenCursors();
      syncPoint.run();
      assertAllAreStale(uses);
    }
  }

  @Test
  void aFinishedWalksCursorThrowsAndPointsToGet() {
    Living row = collect(living, cursor -> cursor).get(0);
    List<HealthRef> refs = new ArrayList<>(collect(living, Living::health));
    refs.addAll(collect(living.sortedBy(cursor -> 0), Living::health));

    assertThatIllegalStateException()
        .isThrownBy(row::entity)
        .withMessageContainingAll("finished", "get(entity)");
    refs.forEach(ref -> assertThatIllegalStateException().isThrownBy(() -> ref.points(9)));
    assertThat(allPoints()).containsExactly(0, 1);
  }

  @Test
  void aRefKeptFromOneSystemThrowsInTheNext() {
    AtomicReference<HealthRef> kept = new AtomicReference<>();

    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                tickOnce(
                    Tasks.forEach((e, health, x) -> kept.set(health)),
                    Tasks.running(() -> kept.get().points(9))));
    assertThat(allPoints()).containsExactly(0, 1);
  }

  @Test
  void anIndependentCursorNamesAComponentThatWasRemoved() {
    Living cursor = living.get(entity);
    world.removeHealth(entity);

    assertThatIllegalStateException().isThrownBy(cursor::health).withMessageContaining("Health");
  }

  private List<ThrowingCallable> usesOfOpenCursors() {
    Iterator<LivingQuery.Batch> batches = living.batches().iterator();
    LivingQuery.Batch batch = batches.next();
    Iterator<Living> walk = living.iterator();
    Iterator<Living> sorted = living.sortedBy(cursor -> 0).iterator();
    Living row = walk.next();
    HealthRef walked = row.health();
    Living independent = living.get(entity);
    HealthRef ref = world.healthRef(entity);
    ScoreRef score = world.scoreRef();
    return List.of(
        walk::next,
        sorted::next,
        batches::hasNext,
        batch::health,
        row::entity,
        row::health,
        () -> walked.points(9),
        independent::health,
        ref::get,
        () -> ref.points(9),
        score::points);
  }

  private static void assertAllAreStale(List<ThrowingCallable> uses) {
    assertThat(uses)
        .allSatisfy(
            use ->
                assertThatIllegalStateException()
                    .isThrownBy(use)
                    .withMessageContainingAll("after a sync point", "snapshot()"));
  }
}
