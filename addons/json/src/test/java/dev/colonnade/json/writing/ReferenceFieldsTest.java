package dev.colonnade.json.writing;

import static dev.colonnade.json.writing.Texts.spawned;
import static dev.colonnade.json.writing.Texts.streamOf;
import static dev.colonnade.json.writing.Texts.written;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.colonnade.Entity;
import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneException;
import dev.colonnade.json.SceneFormat;
import dev.colonnade.json.writing.Shelf.Mod;
import dev.colonnade.json.writing.Shelf.Square;
import dev.colonnade.json.writing.Shelf.Things;
import dev.colonnade.json.writing.Shelf.Ticket;
import dev.colonnade.json.writing.Shelf.Vector;
import dev.colonnade.json.writing.Zoo.Item;
import dev.colonnade.json.writing.Zoo.Mood;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferenceFieldsTest {
  private final ShelfWorld world = ShelfWorld.create();

  @Test
  void valuesAreReadByTheirDeclaredTypesThroughGenericRecords() throws IOException {
    Things things =
        read(
            """
            "counts": [5.0, 1e3], "longs": [9007199254740993.0], "bytes": [-128, 127.0],
            "floats": [-0.0, "NaN", Infinity, 7.038531E-26], "item": { "name": "bag" },
            "nested": { "first": { "first": 1 }, "rest": [{ "first": 2, "rest": [3] }] },
            "shapes": [{ "side": 2.0, "kind": "square" }], /* a comment */ "names": ["a", null,],
            """);

    assertThat(things.counts()).containsExactly(5, 1_000);
    assertThat(things.longs()).containsExactly(9007199254740993L);
    assertThat(things.bytes()).containsExactly(-128, 127);
    assertThat(things.floats())
        .isEqualTo(new float[] {-0f, Float.NaN, Float.POSITIVE_INFINITY, 7.038531E-26f});
    assertThat(things.item()).isEqualTo(new Item("bag", 0, null));
    assertThat(things.nested().first().first()).isEqualTo((short) 1);
    assertThat(things.nested().rest().get(0).rest()).containsExactly((short) 3);
    assertThat(things.shapes()).containsExactly(new Square(2));
    assertThat(things.names()).containsExactly("a", null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "counts": [1, 5.5]                            | Expected a whole number from -2147483648 to 2147483647, but found 5.5
          "counts": ["5"]                               | but found "5"
          "counts": [""]                                | but found ""
          "counts": [3000000000]                        | but found 3000000000
          "counts": [1e999999999]                       | but found 1e999999999
          "counts": 5                                   | Expected an array, but found 5
          "bytes": [200]                                | from -128 to 127, but found 200
          "longs": [null]                               | but found null
          "floats": [1e39]                              | within the range of a float, but found 1e39
          "names": [5]                                  | Expected a string, but found 5
          "names": [{}]                                 | Expected a string, but found an object
          "flags": [1]                                  | Expected true or false, but found 1
          "flags": ["true"]                             | Expected true or false, but found "true"
          "letters": [65]                               | Expected a string of one char, but found 65
          "moods": ["ANGERY"]                           | Did you mean "ANGRY"?
          "moods": [1]                                  | Expected the name of a constant, but found 1
          "groups": { "calm": [] }                      | Did you mean "CALM"?
          "weights": { "a": 1, "a": 2 }                 | twice
          "weights": []                                 | Expected an object, but found an array
          "item": { "cuont": 1, "name": "x" }           | Did you mean "count"?
          "item": { "count": null }                     | but found null
          "item": "sword"                               | Expected an object, but found "sword"
          "vector": [1]                                 | Expected an object, but found an array
          "dice": { "sides": 1 }                        | Dice refuses it: A die has two sides or more
          "shapes": [{ "side": 2.5, "kind": "square" }] | but found 2.5
          "shapes": [{ "kind": "round" }]               | known type ids = [square]
          "friends": [{ "bits": 4294967297 }]           | An Entity inside a reference field
          "pause": "PT1S"                               | Scene.using
          "action": {}                                  | Things.action
          "type": "java.lang.String"                    | never names a class
          "byType": { "java.lang.String": "" }          | never names a class
          "plugin": { "@class": "dev.colonnade.json.writing.Shelf$Mod" } | never names a class
          """)
  void aWrongValueIsExplainedAndTheNextMistakeIsStillFound(String field, String explanation) {
    SceneException failure =
        catchThrowableOfType(SceneException.class, () -> read(field + ",\n\"later\": 1"));

    assertThat(failure.problems()).hasSize(2);
    assertThat(failure.problems().get(0).message()).contains(explanation);
    assertThat(failure.problems().get(1).message()).contains("later");
  }

  @Test
  void aMistakeIsReportedAtItsOwnLineAndPathWithinTheValue() {
    SceneException failure =
        catchThrowableOfType(
            SceneException.class,
            () -> read("\"item\": { \"contents\": [{},\n{ \"count\": 0.5 }] }"));

    assertThat(failure.problems().get(0).line()).isEqualTo(2);
    assertThat(failure.problems().get(0).path()).endsWith("item.contents[1].count");
  }

  @Test
  void setsAndMapsWithoutAnOrderAreWrittenSorted() throws IOException {
    world.thingsRef().moods(Set.of(Mood.values()));
    world
        .thingsRef()
        .groups(new HashMap<>(Map.of(Mood.WILD, Set.of(10, 9, -1), Mood.CALM, Set.of())));

    assertThat(written(world))
        .contains("\"moods\": [\"ANGRY\", \"BORED\", \"CALM\", \"SULKING\", \"WILD\"]")
        .contains("\"groups\": { \"CALM\": [], \"WILD\": [-1, 9, 10] }");
  }

  @Test
  void setsAndMapsKeepTheOrderInWhichTheyWereTyped() throws IOException {
    String moods = "\"moods\": [\"WILD\", \"CALM\", \"SULKING\", \"ANGRY\"]";
    String weights = "\"weights\": { \"z\": 1, \"a\": 2 }";

    read(moods + ", " + weights);

    assertThat(written(world)).contains(moods, weights);
  }

  @Test
  void arraysSubtypesAndClassesWithoutEqualsReadBack() throws IOException {
    Vector vector = new Vector();
    vector.x = 0.1f;
    world.thingsRef().vector(vector);
    world.thingsRef().bytes(new byte[] {-1, 2});
    world.thingsRef().shapes(List.of(new Square(3)));
    world.thingsRef().anything(Map.of("a", List.of(1, 2.5, "x", true)));

    assertThat(spawned(written(world), ShelfWorld.create()).getThings())
        .usingRecursiveComparison()
        .isEqualTo(world.getThings());
  }

  @Test
  void aUuidIsWrittenAsPeopleTypeIt() throws IOException {
    UUID key = new UUID(1, 2);
    world.thingsRef().keys(List.of(key));

    assertThat(written(world)).contains(key.toString());
    assertThat(spawned(written(world), ShelfWorld.create()).getThings().keys())
        .containsExactly(key);
  }

  @Test
  void aNullWrapperAndAnEmptyOneEachReadBackAsThemselves() throws IOException {
    assertThat(spawned(written(world), ShelfWorld.create()).getThings().latest()).isNull();

    world.thingsRef().latest(new AtomicReference<>());
    assertThat(spawned(written(world), ShelfWorld.create()).getThings().latest()).hasNullValue();
  }

  @Test
  void aValueThatWouldComeBackAsAnotherIsRefusedWithItsEntityAndField() {
    Entity entity = world.spawn();
    for (Object value : List.of(5L, new Square(1), List.of(Mood.CALM), Set.of(1f), Map.of(1, 1))) {
      world.addHolder(entity, value);

      assertWriteIsRefused("Holder.value of " + entity, "would read back as", "@Transient");
    }
  }

  @Test
  void stateThatJacksonCannotSeeIsNotLostSilently() {
    Ticket ticket = new Ticket();
    ticket.seat = 4;
    world.thingsRef().ticket(ticket);

    assertWriteIsRefused("Things.ticket", "a different value");
  }

  @Test
  void aKeyWithALoneSurrogateIsRefusedBecauseNoFileCanGiveItBack() {
    world.thingsRef().weights(Map.of("\ude00", 1));

    assertWriteIsRefused("Things.weights", "surrogate");
  }

  @Test
  void anEntityInsideAReferenceIsNotWritten() {
    world.thingsRef().friends(List.of(world.spawn()));

    assertWriteIsRefused("Things.friends", "Use a relation");
  }

  @Test
  void aTypeIdThatNamesAClassIsNotWritten() {
    world.thingsRef().plugin(new Mod(1));

    assertWriteIsRefused("Things.plugin", "never names a class");
  }

  @Test
  void aValueThatHoldsItselfIsRefused() {
    List<Object> loop = new ArrayList<>();
    loop.add(loop);
    world.thingsRef().anything(loop);

    assertWriteIsRefused("Things.anything", "holds itself");
  }

  @Test
  void aValueThatFitsTheNestingLimitOnlyOutsideASceneIsRefused() {
    Object deep = 1;
    for (int level = 0; level < 199; level++) {
      deep = List.of(deep);
    }
    world.thingsRef().anything(deep);

    assertWriteIsRefused("Things.anything", "200");
  }

  @Test
  void aTypeThatJacksonLacksWorksOnceTheUsersMapperKnowsIt() throws IOException {
    world.thingsRef().pause(Duration.ofSeconds(90));
    assertWriteIsRefused("Things.pause", "Scene.using", "@Transient");
    SimpleModule durations =
        new SimpleModule()
            .addSerializer(Duration.class, ToStringSerializer.instance)
            .addDeserializer(
                Duration.class,
                new JsonDeserializer<Duration>() {
                  @Override
                  public Duration deserialize(JsonParser in, DeserializationContext context)
                      throws IOException {
                    return Duration.parse(in.readValueAs(String.class));
                  }
                });
    SceneFormat format = Scene.using(new ObjectMapper().registerModule(durations));

    String text = writtenBy(format);
    ShelfWorld copy = ShelfWorld.create();
    format.read(copy, streamOf(text)).spawn(copy);

    assertThat(text).contains("\"pause\": \"PT1M30S\"");
    assertThat(copy.getThings().pause()).hasSeconds(90);
    assertThatThrownBy(() -> format.read(copy, streamOf(text.replace("PT1M30S", "soon"))))
        .isInstanceOf(SceneException.class)
        .hasMessageContaining("cannot be parsed to a Duration");
  }

  @Test
  void aUsersDefaultTypingAndLayoutDoNotReachTheFileAndTheirMapperIsUnchanged() throws IOException {
    ObjectMapper mapper =
        new ObjectMapper()
            .enable(SerializationFeature.INDENT_OUTPUT, SerializationFeature.WRAP_ROOT_VALUE)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .activateDefaultTyping(
                BasicPolymorphicTypeValidator.builder().allowIfBaseType(Object.class).build());
    SceneFormat format = Scene.using(mapper);
    List<Object> typed = List.of(Mod.class.getName(), Map.of("version", 1));
    world.thingsRef().anything(typed);

    String text = writtenBy(format);
    ShelfWorld copy = ShelfWorld.create();
    format.read(copy, streamOf(text)).spawn(copy);

    assertThat(text).isEqualTo(written(world));
    assertThat(copy.getThings().anything()).isEqualTo(typed);
    assertThat(mapper.readValue("5.5", int.class)).isEqualTo(5);
  }

  private Things read(String fields) throws IOException {
    return spawned("{ \"singletons\": { \"Things\": { " + fields + " } } }", world).getThings();
  }

  private String writtenBy(SceneFormat format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.write(world, out);
    return out.toString(UTF_8);
  }

  private void assertWriteIsRefused(String... words) {
    assertThatIllegalStateException()
        .isThrownBy(() -> written(world))
        .withMessageContainingAll(words);
  }
}
