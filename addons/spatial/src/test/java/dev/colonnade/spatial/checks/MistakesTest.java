package dev.colonnade.spatial.checks;

import static dev.colonnade.spatial.checks.Grids.entity;
import static dev.colonnade.spatial.checks.Grids.line;
import static dev.colonnade.spatial.checks.Grids.numbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.colonnade.spatial.Axis;
import dev.colonnade.spatial.Grid;
import dev.colonnade.spatial.Grid2;
import dev.colonnade.spatial.Neighbour;
import dev.colonnade.spatial.Neighbours;
import dev.colonnade.spatial.Pair;
import java.util.Iterator;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MistakesTest {
  private final Grid2 grid = line(5);

  @ParameterizedTest
  @ValueSource(floats = {0, -1, Float.NaN, Float.POSITIVE_INFINITY})
  void aCellSizeOrAxisWithNoFiniteLengthIsRefused(float length) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Grid2(length))
        .withMessageContaining("not " + length);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Axis.wrapping(0, length))
        .withMessageContaining("from 0.0 to " + length);
  }

  @ParameterizedTest
  @ValueSource(floats = {-1, Float.NaN})
  void aDistanceBelowZeroIsRefusedAtOnce(float distance) {
    for (ThrowingCallable search :
        List.<ThrowingCallable>of(
            () -> grid.within(0, 0, distance),
            () -> grid.withinBox(0, 0, 1, distance),
            () -> grid.nearestWithin(0, 0, distance, 1),
            () -> grid.pairs(distance))) {
      assertThatIllegalArgumentException()
          .isThrownBy(search)
          .withMessageContaining("0 or more, not " + distance);
    }
  }

  @Test
  void aCountIsRefusedOnlyBelowZero() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> grid.nearest(0, 0, -1))
        .withMessageContaining("not -1");
    assertThat(grid.nearest(0, 0, 0)).isEmpty();
    assertThat(grid.nearest(0, 0, Integer.MAX_VALUE)).hasSize(5);
  }

  @Test
  void aSearchBeforeBuildSaysHowToFill() {
    grid.clear();
    grid.add(entity(1), 0, 0);
    assertThatIllegalStateException()
        .isThrownBy(() -> grid.within(0, 0, 1))
        .withMessageContaining("build()");
    assertThatIllegalStateException()
        .isThrownBy(() -> grid.pairs(1))
        .withMessageContaining("build()");
  }

  @Test
  void anAddWithoutClearIsRefusedAndChangesNothing() {
    assertThatIllegalStateException()
        .isThrownBy(() -> grid.add(entity(9), 0, 0))
        .withMessageContaining("clear()");
    assertThat(numbers(grid.within(0, 0, 1))).containsExactly(0, 1);
  }

  @Test
  void aValueMustComeBeforeBuild() {
    grid.clear();
    Grid.Point point = grid.add(entity(1), 0, 0);
    grid.build();
    assertThatIllegalStateException()
        .isThrownBy(() -> point.value(0, 1))
        .withMessageContaining("before build()");
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 16, Integer.MAX_VALUE})
  void valuesAreNumberedFrom0To15(int number) {
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> grid.nearest(0, 0, 1).get(0).value(number))
        .withMessageContaining("from 0 to 15");
    grid.clear();
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> grid.add(entity(1), 0, 0).value(number, 1))
        .withMessageContaining("from 0 to 15");
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> grid.add(entity(1), Float.NaN, 0).value(number, 1))
        .withMessageContaining("from 0 to 15");
  }

  @Test
  void nothingFromAnEarlierFillCanBeRead() {
    Neighbours result = grid.within(0, 0, 9);
    Iterator<Neighbour> walk = result.iterator();
    Neighbour neighbour = walk.next();
    Iterable<Pair> pairs = grid.pairs(9);
    Iterator<Pair> pairWalk = pairs.iterator();
    Pair pair = pairWalk.next();
    grid.clear();
    grid.build();

    for (ThrowingCallable read :
        List.<ThrowingCallable>of(
            result::size,
            result::iterator,
            walk::next,
            neighbour::entity,
            neighbour::dx,
            () -> pairs.iterator().hasNext(),
            pairWalk::next,
            pair::first)) {
      assertThatIllegalStateException().isThrownBy(read).withMessageContaining("Search again");
    }
  }

  @Test
  void aSecondExceptIsRefusedAndNotIgnored() {
    assertThatIllegalStateException()
        .isThrownBy(() -> grid.within(0, 0, 9).except(entity(1)).except(entity(2)))
        .withMessageContaining("only one entity");
  }

  @Test
  void anIndexPastTheResultIsRefused() {
    assertThatIndexOutOfBoundsException()
        .isThrownBy(() -> grid.within(99, 0, 1).get(0))
        .withMessageContaining("among 0 neighbours");
  }
}
