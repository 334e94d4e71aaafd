package dev.colonnade.json.read;

import static dev.colonnade.json.read.Scenes.bytes;
import static dev.colonnade.json.read.Scenes.read;
import static dev.colonnade.json.read.Scenes.withComponents;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import dev.colonnade.Entity;
import dev.colonnade.json.Scene;
import dev.colonnade.json.read.Dungeon.Ai;
import dev.colonnade.json.read.Dungeon.Body;
import dev.colonnade.json.read.Dungeon.Chest;
import dev.colonnade.json.read.Dungeon.Health;
import dev.colonnade.json.read.Dungeon.Item;
import dev.colonnade.json.read.Dungeon.Mood;
import dev.colonnade.json.read.Dungeon.Numbers;
import dev.colonnade.json.read.Dungeon.Vec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
  private final DungeonWorld world = DungeonWorld.create();

  @Test
  void aFieldThatIsLeftOutHasItsDefault() throws IOException {
    Entity it = spawn("'Health': {'points': 7}, 'Ai': {}, 'Label': {}");

    assertThat(world.getHealth(it)).isEqualTo(new Health(7, 100));
    assertThat(world.getAi(it)).isEqualTo(new Ai(Mood.CALM, Entity.NONE));
    assertThat(world.getLabel(it).text()).isNull();
  }

  @Test
  void everyPrimitiveIsReadExactlyToItsBounds() throws IOException {
    Entity it =
        spawn(
            """
            'Numbers': {'z': true, 'b': -128, 's': 32767, 'c': '\\ud800', 'i': -2147483648,
                        'l': 9223372036854775807, 'f': 3.4028235e38, 'd': 4.9e-324}""");

    assertThat(world.getNumbers(it))
        .isEqualTo(
            new Numbers(
                true,
                Byte.MIN_VALUE,
                Short.MAX_VALUE,
                '\ud800',
                Integer.MIN_VALUE,
                Long.MAX_VALUE,
                Float.MAX_VALUE,
                Double.MIN_VALUE));
  }

  @ParameterizedTest
  @CsvSource({
    "5.0, 5",
    "1e3, 1000",
    "-0.0, 0",
    "250E-1, 25",
    "9007199254740993.0, 9007199254740993"
  })
  void aWholeNumberMayHaveAPointOrAnExponent(String text, long value) throws IOException {
    assertThat(world.getNumbers(spawn("'Numbers': {'l': " + text + "}")).l()).isEqualTo(value);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-0",
        "-0.0",
        "16777217",
        "123456789012345678901234567890",
        // By way of a double, this would be rounded twice and end one float too low.
        "1.00000005960464477539062500001",
        "NaN",
        "-Infinity",
        "'NaN'",
        "'Infinity'",
        "'-Infinity'"
      })
  void aRealNumberIsWhatJavaMakesOfItsText(String text) throws IOException {
    Numbers read = world.getNumbers(spawn("'Numbers': {'f': " + text + ", 'd': " + text + "}"));

    assertThat((Object) read.f()).isEqualTo(Float.valueOf(text.replace("'", "")));
    assertThat((Object) read.d()).isEqualTo(Double.valueOf(text.replace("'", "")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'at': {'x': 1, 'y': 2}",
        "'atY': 2, 'atX': 1",
        "'at': {'x': 1}, 'atY': 2, 'size': {}",
        "'place': {'x': 1, 'y': 2}",
        "'placeX': 1, 'placeY': 2"
      })
  void aNestedRecordIsAnObjectOrItsColumnsUnderAnyName(String fields) throws IOException {
    assertThat(world.getBody(spawn("'Body': {" + fields + "}")))
        .isEqualTo(new Body(new Vec(1, 2), new Vec(0, 0)));
  }

  @Test
  void formerNamesOfTypesFieldsAndConstantsWork() throws IOException {
    Entity it = spawn("'Hp': {'hp': 4}, 'Ai': {'mood': 'CROSS'}");

    assertThat(world.getHealth(it).points()).isEqualTo(4);
    assertThat(world.getAi(it).mood()).isEqualTo(Mood.ANGRY);
  }

  @Test
  void aReferenceFieldIsReadByItsDeclaredType() throws IOException {
    Entity it =
        spawn(
            """
            'Chest': {'items': [{'name': 'key', 'count': 2.0, 'curse': 'ANGRY'}, /* more */],
                      'coins': {'gold': 9}},
            'Loot': {'drops': null}""");

    assertThat(world.getChest(it))
        .isEqualTo(new Chest(List.of(new Item("key", 2, Mood.ANGRY)), Map.of("gold", 9)));
    assertThat(world.getLoot(it).drops()).isNull();
  }

  @Test
  void aUsersMapperReadsReferenceFieldsAndNothingElse() throws IOException {
    ObjectMapper mapper =
        new ObjectMapper().setPropertyNamingStrategy(PropertyNamingStrategies.UPPER_CAMEL_CASE);
    byte[] file =
        bytes(withComponents("'Chest': {'items': [{'Name': 'key', 'Count': 1, 'Curse': 'CALM'}]}"));

    Entity it =
        Scene.using(mapper).read(world, new ByteArrayInputStream(file)).spawn(world).get("it");

    assertThat(world.getChest(it).items()).containsExactly(new Item("key", 1, Mood.CALM));
  }

  private Entity spawn(String components) throws IOException {
    return read(withComponents(components)).spawn(world).get("it");
  }
}
