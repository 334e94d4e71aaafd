package dev.colonnade.tests.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.Query;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class HandleViewTest extends WorldFixture {
  @Query
  interface Anybody {
    HandleView self();
  }

  record Roll(Consumer<HandleView> body) {
    @ForEach
    void call(HandleView self, GameWorld world) {
      body.accept(self);
    }
  }

  private final List<Entity> units = units(3);
  private final AnybodyQuery everybody = new AnybodyQuery(world);

  @Test
  void aSystemsViewNamesItsEntityEvenAfterDestroyingIt() {
    List<Entity> seen = new ArrayList<>();
    call(
        self -> {
          world.destroy(self.get());
          seen.add(self.get());
          assertThat(self.bits()).isEqualTo(self.get().bits());
          assertThat(self).hasToString(self.get().toString());
        });

    assertThat(seen).isEqualTo(units);
  }

  @Test
  void everyWayOfReadingAQueryGivesOne() {
    List<Entity> byForEach = new ArrayList<>();
    everybody.forEach(row -> byForEach.add(row.self().get()));

    assertThat(byForEach).isEqualTo(units);
    assertThat(collect(everybody, row -> row.self().get())).isEqualTo(units);
    assertThat(collect(everybody.sortedBy(row -> 0), row -> row.self().get())).isEqualTo(units);
    assertThat(collect(everybody.snapshot(), row -> row.self().get())).isEqualTo(units);
    assertThat(everybody.get(units.get(1)).self().get()).isEqualTo(units.get(1));
  }

  @Test
  void itEndsWithItsWalkOrAtASyncPoint() {
    List<HandleView> kept = new ArrayList<>(collect(everybody, Anybody::self));
    everybody.forEach(row -> kept.add(row.self()));
    assertAllThrow(kept, "finished");

    call(kept::add);
    assertAllThrow(kept, "finished");

    HandleView independent = everybody.first().self();
    world.sync();
    assertAllThrow(List.of(independent), "after a sync point");
    assertThat(independent.toString()).contains("unreadable");
  }

  private static void assertAllThrow(List<HandleView> views, String reason) {
    for (HandleView view : views) {
      assertThatIllegalStateException().isThrownBy(view::get).withMessageContaining(reason);
      assertThatIllegalStateException().isThrownBy(view::bits).withMessageContaining(reason);
    }
  }

  private void call(Consumer<HandleView> body) {
    tickOnce(RollSystems.call(new Roll(body)));
  }
}
