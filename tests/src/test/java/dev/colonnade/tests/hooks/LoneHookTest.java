package dev.colonnade.tests.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.fixture.AnythingQuery;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.WorldFixture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Bulk changes skip what no hook hears, so each kind of hook must be noticed when it is alone. */
class LoneHookTest extends WorldFixture {
  private final List<Entity> heard = new ArrayList<>();

  @Test
  void aReplaceHookHearsAQueryWideAdd() {
    List<Entity> units = units(3);
    world.onReplaceHealth((entity, old, value) -> heard.add(entity));

    world.add(living, new Health(1));

    assertThat(heard).isEqualTo(units);
  }

  @Test
  void aDetachHookHearsTheEdgesThatALoadRemoves() throws IOException {
    InputStream empty = saved();
    Entity child = world.spawn();
    world.attach(child, world.spawn());
    world.onDetach((source, target, value) -> heard.add(source));

    world.load(empty);

    assertThat(heard).containsExactly(child);
  }

  @Test
  void anAttachHookHearsTheEdgesThatAMergeBrings() throws IOException {
    world.attach(world.spawn(), world.spawn());
    InputStream family = saved();
    world.onAttach((source, target, value) -> heard.add(source));

    EntityList merged = world.merge(family);

    assertThat(heard).containsExactly(merged.get(0));
  }

  @Test
  void anAddHookThatIsStillDueRunsBeforeALoadAndCannotReachTheLoadedWorld() throws IOException {
    InputStream empty = saved();
    world.onAddHealth((entity, value) -> heard.add(world.spawn()));
    pendingUnit(1);

    world.load(empty);

    assertThat(heard).hasSize(1);
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void aChangeHookDoesNotTakeAQueryWideAddOfWhatWasRemovedForAWrite() {
    Entity healed = units(3).get(1);
    world.onChangeHealth((entity, old, value) -> heard.add(entity));
    world.sync();

    world.removeHealth(healed);
    world.add(new AnythingQuery(world), new Health(99));

    assertThat(heard).hasSize(2).doesNotContain(healed);
  }

  @Test
  void aChangeHookHearsOnceAndByHandleTheFewWritesThatAQueryWideChangeTakesAway() {
    List<Entity> units = units(20);
    world.onChangeHealth((entity, old, value) -> heard.add(entity));
    world.onChangePosition((entity, old, value) -> heard.add(entity));
    world.sync();
    Entity early = units.get(3);
    Entity late = units.get(11);

    world.setHealth(late, 99);
    world.setPosition(late, 99, 99);
    world.setHealth(early, 99);
    world.removeHealth(living);
    assertThat(heard).containsExactly(early, late, late);

    world.setPosition(early, 99, 99);
    world.destroy(new AnythingQuery(world));
    assertThat(heard).containsExactly(early, late, late, early);
  }

  private InputStream saved() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.save(out);
    return new ByteArrayInputStream(out.toByteArray());
  }
}
