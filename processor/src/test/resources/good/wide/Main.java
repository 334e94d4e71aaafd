import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.*;

/** Records and bundles with more columns than a method can have parameters. */
public final class Main implements Runnable {
  record Two(long a, Entity b) {}
  record Four<T>(T a, T b, T c, T d) {
    static <T> Four<T> of(T value) { return new Four<>(value, value, value, value); }
  }

  @Component record Wide(Four<Four<Four<Two>>> cells) {}
  @Component record Small(int x) {}
  @Relation record Road(Four<Four<Four<Two>>> cells) {}
  @Bundle record Both(Small small, Wide wide) {}
  @Schema({Both.class, Road.class}) interface Game {}

  @Override
  public void run() {
    GameWorld world = GameWorld.create();
    Entity other = world.spawn();
    Wide wide = new Wide(Four.of(Four.of(Four.of(new Two(7, other)))));
    Entity e = world.spawn(new Both(new Small(1), wide));
    world.add(e, other, new Road(wide.cells()));

    Four<Four<Two>> ones = Four.of(Four.of(new Two(1, other)));
    Wide broken = new Wide(new Four<>(ones, ones, ones, Four.of(Four.of(new Two(1, null)))));
    assertThatNullPointerException().isThrownBy(() -> world.setWide(e, broken)).withMessageContaining("Wide.cells.d.a.a.b");
    assertThatNullPointerException().isThrownBy(() -> world.add(e, new Both(new Small(2), broken)));

    assertThat(world.getWide(e)).isEqualTo(wide);
    assertThat(world.getSmall(e).x()).isEqualTo(1);
    assertThat(world.getRoad(e, other).cells()).isEqualTo(wide.cells());
  }
}
