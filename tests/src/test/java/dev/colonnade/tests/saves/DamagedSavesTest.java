package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.in;
import static dev.colonnade.tests.saves.Realms.save;
import static dev.colonnade.tests.saves.SaveBytes.handle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Allocations;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedSavesTest {
  private static final int HUGE = 1 << 29;
  private static final Entity FIRST = handle(0, 1);
  private static final Entity SECOND = handle(1, 1);

  private final RealmWorld world = Realms.play(RealmWorld.create(), 1, 50);
  private final List<String> before = Realms.dump(world);

  @Test
  void everyTruncationIsRefused() throws IOException {
    byte[] save = save(Realms.small());

    for (int length = 0; length < save.length; length++) {
      assertThat(refusal(Arrays.copyOf(save, length))).contains("truncated");
    }

    assertThat(Realms.dump(world)).isEqualTo(before);
  }

  @Test
  void everyChangeOfOneByteIsRefused() throws IOException {
    byte[] save = save(Realms.small());

    for (int at = 0; at < save.length; at++) {
      for (int flipped = 1; flipped < 256; flipped++) {
        save[at] ^= (byte) flipped;
        refusal(save);
        save[at] ^= (byte) flipped;
      }
    }

    assertThat(Realms.dump(world)).isEqualTo(before);
  }

  @Test
  void aLostBlockIsRefused() throws IOException {
    byte[] save = save(Realms.play(RealmWorld.create(), 1, 10_000));
    int second = SaveBytes.HEADER + SaveBytes.BLOCK + 8;
    int third = second + SaveBytes.BLOCK + 8;
    System.arraycopy(save, third, save, second, save.length - third);

    assertThat(refusal(save)).contains("byte " + second, "CRC");
  }

  @Test
  void aForeignFileAndANewerSaveAreToldApartFromDamage() throws IOException {
    byte[] newer = save(Realms.small());
    newer[8] = 2;

    assertThat(refusal(newer)).contains("version 2", "newer release");
    assertThat(refusal("{\"entities\": []}".getBytes(StandardCharsets.UTF_8)))
        .contains("not a Colonnade save");
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void inconsistentContentsAreRefusedThoughTheCrcIsRight(String problem, SaveBytes contents) {
    assertThat(refusal(contents.toSave())).contains(problem);
    assertThat(Realms.dump(world)).isEqualTo(before);
  }

  static Stream<Arguments> inconsistentContentsAreRefusedThoughTheCrcIsRight() {
    return Stream.of(
        arguments("same slot", bare().ints(1, 2).handles(FIRST, handle(0, 2)).ints(0, 0, 0)),
        arguments("same slot", bare().ints(1, 1).handles(FIRST).ints(0, 1).handles(FIRST).ints(0)),
        arguments("no handle", bare().ints(1, 1).handles(SECOND).ints(0, 0, 0)),
        arguments("no handle", bare().ints(1, 1).handles(Entity.NONE).ints(0, 0, 0)),
        arguments("bytes follow", bare().ints(0, 0, 0).bytes(0)),
        arguments("own ancestor", pair("ChildOf").ints(1, 1, 1, 0, 0, 1)),
        arguments("several targets", pair("Hunts").ints(2, 1, 0, 1, 0, 0, 1, 2)),
        arguments("twice", pair("Knows").ints(2, 1, 1, 1, 0, 0, 1, 2)),
        arguments("no living entity", pair("Knows").ints(1, 1, 0, 2, 0, 1)),
        arguments("has 0 edges", pair("Knows").ints(0, 1, 0, 0)),
        arguments("leaves one out", pair("Knows").ints(1, 1, 0, 0, 1, 1)),
        arguments("neither 0 nor 1", oneRow(field("Every", "flag", 0)).bytes(2)),
        arguments("unlisted", oneRow(field("Every", "mood", 8).ints(1).name("CALM")).ints(1)),
        arguments("16 bits", oneRow(field("Label", "text", 10)).ints(1).bytes(255, 255, 4)),
        arguments("unread", oneRow(field("Bag", "items", 11)).ints(2).bytes(0, 0).ints(0, 0)),
        arguments("Bag.items", oneRow(field("Bag", "items", 11)).ints(1).bytes(1).ints(0, 0)),
        arguments("table lacks", oneRow(type("Asleep", 4).ints(0)).ints(2, 0)),
        arguments("control character", type("Two\nlines", 0)),
        arguments("unknown kind", field("Spot", "x", 12)),
        arguments("unknown form", type("Rules", 6)));
  }

  @ParameterizedTest
  @MethodSource
  void aLengthWithoutItsBytesGetsNoMemory(SaveBytes contents) {
    byte[] save = contents.toSave();
    refusal(save);

    assertThat(Allocations.during(() -> refusal(save))).isLessThan(200_000);
  }

  static Stream<SaveBytes> aLengthWithoutItsBytesGetsNoMemory() {
    return Stream.of(
        new SaveBytes().ints(HUGE),
        new SaveBytes().ints(1, HUGE),
        type("Spot", 0).ints(HUGE),
        field("Every", "mood", 8).ints(HUGE),
        type("Team", 1).ints(0).timeZero().ints(HUGE, 1, 1).handles(FIRST).ints(1, 0, 0, 0, 0),
        bare().ints(HUGE),
        bare().ints(1, HUGE).handles(FIRST),
        bare().ints(0, HUGE),
        bare().ints(0, 0, HUGE),
        bare().ints(0, 0, 1, HUGE - 1),
        oneRow(field("Label", "text", 10)).ints(Integer.MAX_VALUE),
        oneRow(field("Bag", "items", 11)).ints(Integer.MAX_VALUE),
        pair("Knows").ints(HUGE - 1, 1));
  }

  private String refusal(byte[] save) {
    return assertThrows(IOException.class, () -> world.load(in(save))).getMessage();
  }

  /** No types, up to the number of tables. */
  private static SaveBytes bare() {
    return new SaveBytes().ints(0).timeZero();
  }

  /** One type, up to its number of fields. */
  private static SaveBytes type(String name, int form) {
    return new SaveBytes().ints(1).name(name).bytes(form);
  }

  private static SaveBytes field(String component, String field, int kind) {
    return type(component, 0).ints(1).name(field).bytes(kind);
  }

  /** One entity with the one type, up to its value. */
  private static SaveBytes oneRow(SaveBytes types) {
    return types.timeZero().ints(1, 1).handles(FIRST).ints(1, 0);
  }

  /** Two sources of a relation, up to their degrees, targets and incoming order. */
  private static SaveBytes pair(String relation) {
    return type(relation, 3).ints(0).timeZero().ints(1, 2).handles(FIRST, SECOND).ints(1, 0, 0, 0);
  }
}
