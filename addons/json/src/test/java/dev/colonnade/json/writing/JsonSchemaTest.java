package dev.colonnade.json.writing;

import static dev.colonnade.json.writing.Texts.spawned;
import static dev.colonnade.json.writing.Texts.written;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.colonnade.World;
import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the schema to a real validator, and to what the reader accepts. */
class JsonSchemaTest {
  /** The validator's jar has draft 7's own schema. */
  private static final SchemaRegistry VALIDATORS =
      SchemaRegistry.withDefaultDialect(
          SpecificationVersion.DRAFT_7,
          registry -> registry.schemaLoader(loader -> loader.fetchRemoteResources(false)));

  private static final Schema ZOO = VALIDATORS.getSchema(schemaOf(ZooWorld.create()));
  private static final Schema SHELF = VALIDATORS.getSchema(schemaOf(ShelfWorld.create()));

  @Test
  void theSchemaIsValidDraft7AndLetsAnEditorAllowCommentsAndTrailingCommas() {
    for (Schema schema : new Schema[] {ZOO, SHELF}) {
      JsonNode json = schema.getSchemaNode();
      Schema draft = VALIDATORS.getSchema(SchemaLocation.of(json.get("$schema").asText()));

      assertThat(draft.validate(json)).isEmpty();
      assertThat(json.get("allowComments").asBoolean()).isTrue();
      assertThat(json.get("allowTrailingCommas").asBoolean()).isTrue();
    }
  }

  @Test
  void whatIsWrittenOfRandomWorldsValidates() throws IOException {
    for (long seed = 0; seed < 15; seed++) {
      assertThat(ZOO.validate(written(RandomZoo.of(seed)), InputFormat.JSON)).isEmpty();
    }
  }

  @Test
  void aTypedSceneWithPrefabsValidates() throws IOException {
    assertAccepted(
        ZOO,
        ZooWorld.create(),
        """
        {
          "$schema": "zoo.schema.json",
          "prefabs": {
            "slime": { "components": { "Health": { "points": 10 }, "Hostile": {}, "Loot": { "drops": ["potion"] } } },
            "king": { "extends": "slime", "components": { "Health": { "points": 30 } }, "children": [{ "extends": "slime" }] }
          },
          "entities": [
            { "id": "boss", "extends": "king", "components": { "Position": { "x": 5 }, "Stunned": {} }, "disabled": ["Stunned"] },
            { "extends": "slime", "components": { "Hostile": null }, "relations": { "Chases": [{ "target": "boss", "value": { "speed": 2 } }] } },
            { "extends": "slime", "components": { "Body": { "atX": 1, "boundsMaxY": "-Infinity", "mass": 5.0 }, "Selected": {} }, "enabled": ["Body"], "relations": { "Likes": null } }
          ],
          "singletons": { "Score": { "points": 0 } }
        }
        """);
  }

  @Test
  void referencesThatAnnotationsShapeAreNotMarkedAsMistakes() throws IOException {
    assertAccepted(
        SHELF,
        ShelfWorld.create(),
        """
        { "singletons": { "Things": {
          "dice": { "faces": 6 }, "shapes": [{ "kind": "square", "side": 1 }], "bytes": "AQI=",
          "anything": [{}], "vector": { "x": 1 }, "groups": { "CALM": [1] }, "latest": "WILD"
        } } }
        """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'Helth': {}",
        "'Score': {}",
        "'Health': 5",
        "'Health': { 'pionts': 5 }",
        "'Health': { 'points': 5.5 }",
        "'Health': { 'points': '5' }",
        "'Health': { 'points': null }",
        "'Scalars': { 'tiny': 128 }",
        "'Scalars': { 'big': 9223372036854775808 }",
        "'Scalars': { 'single': 1e39 }",
        "'Scalars': { 'precise': 'much' }",
        "'Scalars': { 'letter': 'ab' }",
        "'Scalars': { 'mood': 'ANGERY' }",
        "'Scalars': { 'mood': null }",
        "'Scalars': { 'other': 1 }",
        "'Body': { 'at': { 'z': 1 } }",
        "'Body': { 'at': null }",
        "'Loot': { 'drops': 'potion' }",
        "'Bag': { 'moods': ['ANGERY'] }",
        "'Bag': { 'prices': { 'a': 0.5 } }",
        "'Bag': { 'weights': { 'rest': [true] } }",
        "'Bag': { 'item': { 'contents': [{ 'nmae': 'x' }] } }"
      })
  void aWrongComponentFailsBothTheSchemaAndTheReader(String component) {
    assertRefused("{ 'entities': [{ 'children': [{ 'components': { " + component + " } }] }] }");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ 'entites': [] }",
        "{ 'entities': {} }",
        "{ 'prefabs': { 'a': { 'extend': 'b' } } }",
        "{ 'singletons': { 'Health': {} } }",
        "{ 'entities': [{ 'components': { 'Hostile': {} }, 'disabled': ['Hostile'] }] }",
        "{ 'entities': [{ 'relations': { 'Likes': [{}] } }] }",
        "{ 'entities': [{ 'id': 'a', 'relations': { 'Likes': ['a'] } }] }",
        "{ 'entities': [{ 'id': 'a' }, { 'id': 'b', 'relations': { 'Chases': [{ 'target': 'a' }, { 'target': 'b' }] } }] }"
      })
  void aWrongStructureFailsBothTheSchemaAndTheReader(String scene) {
    assertRefused(scene);
  }

  @Test
  void eachFieldOffersItsDefault() {
    JsonNode fields = ZOO.getSchemaNode().findValue("Scalars").get("properties");

    assertThat(fields.findValues("default"))
        .hasToString("[false, 0, 0, \"?\", 0, 9007199254740993, 0.1, 0.0, \"ANGRY\", null, null]");
  }

  private static void assertAccepted(Schema schema, World world, String scene) throws IOException {
    assertThat(schema.validate(scene, InputFormat.JSON)).isEmpty();
    assertThat(schema.validate(written(spawned(scene, world)), InputFormat.JSON)).isEmpty();
  }

  private static void assertRefused(String singleQuoted) {
    String scene = singleQuoted.replace('\'', '"');

    assertThat(ZOO.validate(scene, InputFormat.JSON)).isNotEmpty();
    assertThatThrownBy(() -> spawned(scene, ZooWorld.create())).isInstanceOf(SceneException.class);
  }

  private static JsonNode schemaOf(World world) {
    try {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      Scene.writeSchema(world, out);
      return new ObjectMapper().readTree(out.toByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
