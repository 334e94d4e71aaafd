import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.*;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;

/** Each generated way to write is heard by onChange. */
public final class Main implements Runnable {
  @Component record Health(int points) {}
  @Component(shared = true) record Team(int number) {}
  @Component record Frozen() {}
  @Singleton record Score(int points) {}
  @Relation record Likes(int much) {}
  @Schema({Health.class, Frozen.class, Likes.class}) interface Left {}
  @Schema({Health.class, Score.class}) interface Right {}
  @Schema({Left.class, Right.class, Team.class}) interface Game {}

  private final GameWorld world = GameWorld.create();
  private final List<Object> heard = new ArrayList<>();

  @Override
  public void run() {
    Entity e = world.spawn();
    world.addHealth(e, 0);
    world.addTeam(e, 0);
    world.sync();
    world.onChangeHealth((entity, old, value) -> heard.addAll(List.of(old, value)));
    world.onChangeTeam((entity, old, value) -> heard.addAll(List.of(old, value)));
    world.onChangeScore((old, value) -> heard.addAll(List.of(old, value)));

    assertHeard(() -> world.setHealth(e, 1), new Health(0), new Health(1));
    assertHeard(() -> world.setHealth(e, new Health(2)), new Health(1), new Health(2));
    assertHeard(() -> world.healthRef(e).points(3), new Health(2), new Health(3));
    assertHeard(() -> world.addTeam(e, 1), new Team(0), new Team(1));
    assertHeard(() -> world.setScore(1), new Score(0), new Score(1));
    assertHeard(() -> world.scoreRef().points(2), new Score(1), new Score(2));

    assertThat(GameWorld.class.getMethods())
        .extracting(Method::getName)
        .filteredOn(name -> name.startsWith("onChange"))
        .containsOnly("onChangeHealth", "onChangeTeam", "onChangeScore");
  }

  private void assertHeard(Runnable write, Object old, Object value) {
    write.run();
    world.sync();
    assertThat(heard).containsExactly(old, value);
    heard.clear();
  }
}
