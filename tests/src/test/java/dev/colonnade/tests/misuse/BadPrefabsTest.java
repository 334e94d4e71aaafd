package dev.colonnade.tests.misuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.Checkpoint;
import dev.colonnade.ChildOf;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.tests.fixture.Follows;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameChanges;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Likes;
import dev.colonnade.tests.fixture.Score;
import dev.colonnade.tests.fixture.WorldFixture;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class BadPrefabsTest extends WorldFixture {
  private final Entity entity = unit(1);
  private final EntityPrefab prefab = world.capture(entity);

  @Test
  void capturingAnEntityThatIsNotAliveThrowsNamingIt() {
    for (Entity absent : List.of(deadEntity(), Entity.NONE, world.commands().spawn())) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> world.capture(absent))
          .withMessageContainingAll("capture", absent.toString());
      assertThatIllegalArgumentException()
          .isThrownBy(() -> world.capture(afterTheEntity(absent)))
          .withMessageContainingAll("capture", absent.toString());
    }
  }

  @Test
  void capturingAnEntityTwiceThrowsNamingIt() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.capture(afterTheEntity(entity)))
        .withMessageContainingAll(entity.toString(), "twice");
  }

  @Test
  void withAndWithoutRefuseBundlesSingletonsAndRelationsByName() {
    for (Record other : List.of(BULLET, new Score(1), new Likes(1), new ChildOf())) {
      String name = other.getClass().getSimpleName();
      assertThatIllegalArgumentException()
          .isThrownBy(() -> prefab.with(other))
          .withMessageContainingAll(name, "not a component");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> prefab.without(other.getClass()))
          .withMessageContainingAll(name, "not a component");
    }
  }

  @Test
  void anEmptyPrefabHasNoFirstEntityToChange() {
    EntityPrefab empty = world.capture(new EntityList());

    assertThatIllegalStateException()
        .isThrownBy(() -> empty.with(new Frozen()))
        .withMessageContaining("empty");
    assertThatIllegalStateException()
        .isThrownBy(() -> empty.without(Frozen.class))
        .withMessageContaining("empty");
  }

  @Test
  void aNullThrowsSayingWhatIsNullAndChangesNothing() {
    Checkpoint checkpoint = world.checkpoint();
    long before = world.checksum();
    List<ThrowingCallable> calls =
        new ArrayList<>(
            List.of(
                () -> world.capture((Entity) null),
                () -> world.capture((EntityList) null),
                () -> world.loadPrefab((InputStream) null),
                () -> world.loadPrefab((Path) null),
                () -> world.loadPrefab(InputStream.nullInputStream(), null),
                () -> prefab.with(null),
                () -> prefab.with(new Follows(null)),
                () -> prefab.without(null),
                () -> prefab.save((OutputStream) null),
                () -> prefab.save((Path) null),
                () -> checkpoint.save((OutputStream) null),
                () -> checkpoint.save((Path) null)));
    for (GameChanges x : List.of(world, world.commands(), world.createLocalCommands())) {
      calls.add(() -> x.instantiate(null));
      calls.add(() -> x.instantiate(null, new EntityList()));
      calls.add(() -> x.instantiate(prefab, null));
    }

    for (int i = 0; i < calls.size(); i++) {
      assertThatNullPointerException()
          .as("call %d", i)
          .isThrownBy(calls.get(i))
          .withMessageContaining("null")
          .withMessageNotContaining("Cannot invoke");
    }
    world.apply();
    assertThat(world.checksum()).isEqualTo(before);
  }

  @Test
  void aBudgetRejectsANullInsteadOfThrowing() {
    GameCommands inbox = world.createCommands(10);

    assertThat(inbox.instantiate(null)).isEqualTo(Entity.NONE);
    assertThat(inbox.instantiate(prefab, null)).isEmpty();
    world.apply(inbox);

    assertThat(inbox.stats().rejectedCount()).isEqualTo(2);
    assertThat(world.entityCount()).isOne();
  }

  @Test
  void aPrefabThatNoWorldMadeIsRefused() {
    EntityPrefab wrapped =
        (EntityPrefab)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {EntityPrefab.class},
                (proxy, method, arguments) -> method.invoke(prefab, arguments));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.instantiate(wrapped))
        .withMessageContaining("capture");
  }

  private EntityList afterTheEntity(Entity second) {
    EntityList list = new EntityList();
    list.add(entity);
    list.add(second);
    return list;
  }
}
