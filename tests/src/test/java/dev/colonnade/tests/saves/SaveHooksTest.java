package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.in;
import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SaveHooksTest {
  private final RealmWorld world = RealmWorld.create();
  private final List<String> heard = new ArrayList<>();
  private byte[] save;

  @BeforeEach
  void saveThreeAndHoldTwo() throws IOException {
    save = save(withLabels(RealmWorld.create(), "new", 3));
    withLabels(world, "old", 2).sync();
    world.onAddLabel((entity, label) -> heard.add("+" + label.text()));
    world.onRemoveLabel((entity, label) -> heard.add("-" + label.text()));
    world.onAddBoss((entity, boss) -> heard.add("+boss " + entity.index()));
    world.onAddTeam((entity, team) -> heard.add("+" + team.name()));
    world.onAddHunts((source, target, hunts) -> heard.add("+" + hunts.why() + target.index()));
    world.onRemoveHunts((source, target, hunts) -> heard.add("-" + hunts.why() + target.index()));
  }

  @Test
  void aLoadReportsWhatLeftAndThenWhatCameInHandleOrder() throws IOException {
    world.load(in(save));

    assertThat(String.join(", ", heard))
        .isEqualTo(
            "-old 0, -old hunt 1, -old 1, "
                + "+boss 0, +new 0, +new team, +new hunt 2, +new 1, +new 2");
  }

  @Test
  void whatRemovalHooksDoDoesNotReachTheLoadedWorld() throws IOException {
    world.onRemoveLabel(
        (entity, old) -> {
          world.destroy(entity);
          world.commands().destroy(entity);
          if (old.text().equals("old 0")) {
            world.addLabel(world.spawn(), "debris", 0);
          }
        });

    world.load(in(save));
    world.apply();

    assertThat(save(world)).isEqualTo(save);
    assertThat(heard).containsSequence("-old 1", "+debris", "-debris", "+boss 0");
  }

  @Test
  void aHookThatReplacesWhatIsRemovedFailsTheLoadOnceItIsComplete() throws IOException {
    world.onRemoveLabel((entity, old) -> world.addLabel(world.spawn(), "again", 0));

    assertThatIllegalStateException()
        .isThrownBy(() -> world.load(in(save)))
        .withMessageContaining("still spawning");

    assertThat(save(world)).isEqualTo(save);
    assertThat(heard).endsWith("+new 2");
  }

  @Test
  void aMergeReportsOnlyWhatCame() throws IOException {
    world.merge(in(save));

    assertThat(String.join(", ", heard))
        .isEqualTo("+boss 2, +new 0, +new team, +new hunt 4, +new 1, +new 2");
  }

  @Test
  void aRefusedSaveFiresNothing() {
    assertThatIOException().isThrownBy(() -> world.load(in(Arrays.copyOf(save, save.length - 1))));
    world.sync();

    assertThat(heard).isEmpty();
  }

  @Test
  void aHookThatThrowsDoesNotStopTheLoad() throws IOException {
    RuntimeException failure = new RuntimeException("from a hook");
    world.onRemoveLabel(
        (entity, label) -> {
          throw failure;
        });

    assertThatThrownBy(() -> world.load(in(save))).isSameAs(failure);

    assertThat(save(world)).isEqualTo(save);
    assertThat(heard).endsWith("+new 2");
  }

  @Test
  void aHookCannotSaveLoadMergeOrCompare() {
    List<Throwable> refusals = new ArrayList<>();
    world.onAddSpot(
        (entity, spot) -> {
          refusals.add(catchThrowable(() -> save(world)));
          refusals.add(catchThrowable(() -> world.load(in(save))));
          refusals.add(catchThrowable(() -> world.merge(in(save))));
          refusals.add(catchThrowable(world::checksum));
          refusals.add(catchThrowable(() -> RealmWorld.create().diff(world)));
        });
    world.addSpot(world.spawn(), 0, 0);
    world.sync();

    assertThat(refusals)
        .hasSize(5)
        .allSatisfy(refusal -> assertThat(refusal).hasMessageContaining("inside a hook"));
  }

  @Test
  void aSpawnThatAHookRecordsDuringASaveWaitsAndIsNotSaved() throws IOException {
    world.onAddSpot((entity, spot) -> world.commands().spawn());
    world.addSpot(world.spawn(), 0, 0);

    assertThat(Realms.load(save(world)).entityCount()).isEqualTo(3);
    world.apply();
    assertThat(world.entityCount()).isEqualTo(4);
  }

  /** The first entity gets the most types, which puts it in a later table than the others. */
  private static RealmWorld withLabels(RealmWorld world, String prefix, int count) {
    EntityList all = new EntityList();
    for (int i = 0; i < count; i++) {
      all.add(world.spawn());
      world.addLabel(all.get(i), prefix + " " + i, 0);
    }
    world.addBoss(all.get(0));
    world.addAim(all.get(1), Entity.NONE);
    world.addTeam(all.get(0), prefix + " team", Entity.NONE);
    world.addHunts(all.get(0), all.get(count - 1), prefix + " hunt ");
    return world;
  }
}
