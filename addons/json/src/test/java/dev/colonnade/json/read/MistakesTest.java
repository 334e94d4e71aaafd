package dev.colonnade.json.read;

import static dev.colonnade.json.read.Scenes.bytes;
import static dev.colonnade.json.read.Scenes.onlyProblem;
import static dev.colonnade.json.read.Scenes.problems;
import static dev.colonnade.json.read.Scenes.withComponents;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneException;
import dev.colonnade.json.SceneException.Problem;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, ^ marks the place of the one problem, and ' stands for ". */
class MistakesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ^'Helth': {'points': 1}                | Unknown component 'Helth'. Did you mean 'Health'?
          ^'position': {}                        | Did you mean 'Position'?
          ^'Score': {}                           | 'Score' is a singleton, not a component. It belongs under the scene's 'singletons'.
          ^'Likes': {}                           | 'Likes' is a relation, not a component
          'Health': {}, ^'Hp': {}                | 'Health' is given twice
          'Hostile': ^true                       | Expected an object of fields, or {} for their defaults, but found true.
          ^'Hostile': null                       | this extends nothing
          'Health': {^'pionts': 500}             | Unknown field 'pionts'. Did you mean 'points'?
          'Health': {^'armour': 1}               | The choices are 'points', 'most'.
          'Health': {'points': 1, ^'hp': 2}      | 'points' is given twice
          'Body': {'at': {'x': 1}, ^'atX': 2}    | 'atX' is given twice
          'Body': {'at': {'x': 1}, ^'at': {}}    | 'at' is given twice
          'Body': {'at': {^'z': 1}}              | The choices are 'x', 'y'.
          'Body': {^'sise': {'x': 1}}            | Did you mean 'size'?
          'Body': {'at': ^[1, 2]}                | but found an array
          'Ai': {'mood': ^'angry'}               | Unknown constant 'angry'. Did you mean 'ANGRY'?
          'Ai': {'mood': ^1}                     | Expected the name of a constant, but found 1.
          'Ai': {'foe': ^'its'}                  | Unknown id 'its'. Did you mean 'it'?
          'Ai': {'foe': ^0}                      | Expected an entity's id or null
          'Label': {'text': ^5}                  | Expected a string or null
          'Numbers': {'z': ^'true'}              | Expected true or false, but found 'true'.
          'Numbers': {'b': ^128}                 | Expected a whole number from -128 to 127, but found 128.
          'Numbers': {'s': ^-32769}              | from -32768 to 32767
          'Numbers': {'i': ^2147483648}          | from -2147483648 to 2147483647
          'Numbers': {'i': ^5.5}                 | a whole number
          'Numbers': {'i': ^'5'}                 | a whole number
          'Numbers': {'i': ^null}                | but found null
          'Numbers': {'i': ^NaN}                 | but found NaN
          'Numbers': {'l': ^9223372036854775808} | to 9223372036854775807
          'Numbers': {'l': ^1e999999999}         | a whole number
          'Numbers': {'l': ^1e-999999999}        | a whole number
          'Numbers': {'l': ^1e99999999999}       | a whole number
          'Numbers': {'f': ^1e39}                | Expected a number from -3.4028235E38 to 3.4028235E38
          'Numbers': {'d': ^-1e999999999}        | Expected a number from
          'Numbers': {'d': ^'1.5'}               | Expected a number, but found '1.5'.
          'Numbers': {'c': ^'ab'}                | a string of one char
          ^'Health': {'points': 101}             | more points than the most
          ^'Volume': {'level': 11}               | changes level from 11 to 10
          ^'Duel': {'left': 'it', 'right': 'it'} | a duel takes two
          'Health': {'points': 101, 'most': ^[]} | a whole number
          'Loot': {'drops': ['a', ^{}, 'b']}     | Expected a string, but found an object.
          'Chest': {'coins': {'a': 1, ^'a': 2}}  | 'a' is given twice
          'Chest': {'items': [{'curse': ^'CLAM'}]} | Did you mean 'CALM'?
          'Chest': {'items': [{^'nmae': 'a', 'count': 1}]} | Unknown field 'nmae'. Did you mean 'name'?
          """)
  void aMistakeInAComponentIsReportedOnceWhereItIs(String components, String message) {
    assertReported(withComponents(components), message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ^5                                                            | Expected an entity
          {^'componets': {}}                                            | Unknown key 'componets'. Did you mean 'components'?
          {^'Id': 'a'}, {'components': {'Ai': {'foe': 'a'}}}            | Did you mean 'id'?
          {'id': 'a', ^'id': 'b'}                                       | 'id' is given twice
          {'id': ^1}                                                    | Expected an id in quotes
          {'id': 'a'}, {'children': [{'id': ^'a'}]}                     | The id 'a' is taken
          {'extends': ^'slim'}                                          | Unknown prefab 'slim'. Did you mean 'slime'?
          {'extends': ^['slime']}                                       | Expected the name of one prefab
          {'extends': ^'x', 'disabled': ['Stunned'], 'components': {'Hostile': null, 'Health': {'points': 500}, 'Ai': {'foe': 'y'}}} | Unknown prefab
          {'extends': 'slime', 'components': {^'Health': {'most': 2}}}  | more points than the most
          {'extends': 'slime', 'disabled': [^'Health']}                 | Declare it with @Component(enableable = true)
          {'disabled': [^'Stunned']}                                    | This has no 'Stunned' to switch
          {'extends': 'slime', 'components': {'Stunned': null}, 'enabled': [^'Stunned']} | This has no 'Stunned'
          {'extends': 'slime', 'disabled': ['Stunned'], 'enabled': [^'Stunned']} | given twice
          {'extends': 'slime', 'disabled': [^'Stuned']}                 | Did you mean 'Stunned'?
          {'components': {^'Stuned': {}}, 'disabled': ['Stunned']}      | Did you mean 'Stunned'?
          {'disabled': ^'Stunned'}                                      | Expected an array
          {'relations': {^'Hostile': []}}                               | is a component, not a relation
          {'relations': {'Likes': ^{'target': 'a'}}}                    | Expected an array of edges
          {'relations': {'Likes': [^{'value': {}}]}}                    | This edge has no 'target'
          {'id': 'a', 'relations': {'Likes': [{'target': 'a', ^'much': 1}]}} | The choices are 'target', 'value'.
          {'id': 'a', 'relations': {'Likes': [{'target': 'a'}, {'target': ^'a'}]}} | 'a' is given twice
          {'id': 'b'}, {'id': 'a', 'relations': {'Chases': [{'target': 'a'}, {'target': ^'b'}]}} | 'Chases' is exclusive
          {'id': 'a', 'relations': {'ChildOf': [{'target': ^'a'}]}}     | a cycle of parents
          {'relations': {'ChildOf': [{'target': ^'b'}]}, 'children': [{'id': 'b'}]} | a cycle of parents
          {'id': 'a', 'relations': {'ChildOf': [{'target': 'b'}]}}, {'id': 'b', 'relations': {'ChildOf': [{'target': ^'a'}]}} | a cycle of parents
          {'id': 'a'}, {'children': [{'relations': {'ChildOf': [{'target': ^'a'}]}}]} | so it has a parent
          {'children': [{'extends': 'slime'}], 'components': {'Ai': {'foe': ^'self'}}} | Unknown id 'self'
          """)
  void aMistakeInAnEntityIsReportedOnceWhereItIs(String entities, String message) {
    assertReported(
        "{'prefabs': {'slime': {'id': 'self', 'components': {'Health': {'points': 9}, 'Stunned': {}}}},"
            + ("'entities': [" + entities + "]}"),
        message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'a': ^5                                                       | Expected a prefab
          'a': {}, ^'a': {}                                             | 'a' is given twice
          'a': {'components': {^'Health': {'points': 101}}}             | more points than the most
          'a': {'components': {'Health': {'points': ^'x'}}}             | a whole number
          'a': {'components': {'Ai': {'foe': ^'boss'}}}                 | Unknown id in this prefab: 'boss'.
          'a': {}, 'unused': {'children': [{'components': {^'Volume': {'level': 11}}}]} | changes level
          'a': {'extends': ^'a'}                                        | a cycle of 'extends': 'a' -> 'a'.
          'a': {'extends': 'b'}, 'b': {'children': [{'extends': ^'a'}]} | 'a' -> 'b' -> 'a'.
          'a': {'relations': {'ChildOf': [{'target': ^'c'}]}, 'children': [{'id': 'c'}]} | a cycle of parents
          """)
  void aMistakeInAPrefabIsReportedOnceHoweverOftenItIsUsed(String prefabs, String message) {
    assertReported(
        "{'prefabs': {"
            + prefabs
            + "}, 'entities': [{'id': 'boss', 'extends': 'a'}, {'extends': 'a', 'components':"
            + " {'Health': {}}}]}",
        message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ^                                                  | The file is empty
          ^[]                                                | Expected a scene
          {} ^{}                                             | The scene ends before this
          {^'prefab': {'a': {}}, 'entities': [{'extends': 'a'}]} | Did you mean 'prefabs'?
          {'prefabs': ^[], 'entities': [{'extends': 'a'}]}   | Expected an object of prefabs
          {'singletons': {^'Health': {}}}                    | is a component, not a singleton
          {'singletons': {'Score': ^null}}                   | Expected an object of fields
          {'singletons': {^'Score': {'points': 2, 'best': 1}}} | more points than the best
          {'singletons': {'Camera': {'follows': ^'hero'}}}   | Unknown id 'hero'.
          """)
  void aMistakeInTheOutlineIsReportedOnceWhereItIs(String scene, String message) {
    assertReported(scene, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'entities': [{}                  | expected close marker for Array
          {'entities': [{}}                 | Unexpected close marker
          {'entities': [{} {}]}             | was expecting comma
          {entities: []}                    | was expecting double-quote
          {'$schema': +1}                   | plus signs
          {'$schema': 01}                   | Leading zeroes
          {'$schema': True}                 | was expecting a string in double quotes
          {'$schema': .5}                   | a number such as 0.5
          {'$schema': 'C:\\games'}          | Unrecognized character escape
          {'$schema': 'a                    | closing quote
          {'$schema': 1 # note              | was expecting comma
          {} /* note                        | in a comment
          {}}                               | Unexpected close marker
          {'entities': [{'components': {'Loot': {'drops': ['a' 'b']}}}]} | was expecting comma
          """)
  void brokenSyntaxIsExplainedWithoutJacksonsSettings(String scene, String message) {
    assertThat(onlyProblem(scene).message())
        .startsWith("This is not JSON. ")
        .contains(message)
        .doesNotContain("Feature", "Source", "REDACTED", "nable", "`", "INF");
  }

  @Test
  void allMistakesComeAtOnceInTheOrderOfTheFile(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("level.json");
    Files.write(
        file,
        bytes(
            """
            {'entities': [
              {'components': {'Volume': {'level': 11}, 'Loot': {'drops': [[1, 2], 3]}}},
              {'extends': 'big slim', 'children': [{'components': {'Helth': {}}}]}],
             'prefabs': {'big slime': {'components': {'Ai': {'foe': 'x'}}}}}
            ,"""));

    assertThatThrownBy(() -> Scene.read(DungeonWorld.create(), file))
        .isInstanceOfSatisfying(
            SceneException.class,
            e ->
                assertThat(e.getMessage().lines())
                    .zipSatisfy(
                        List.of(
                            "2:19: entities[0].components.Volume: The constructor",
                            "2:63: entities[0].components.Loot.drops[0]: Expected a string",
                            "3:15: entities[1].extends: Unknown prefab",
                            "3:56: entities[1].children[0].components.Helth: Unknown component",
                            "4:57: prefabs[\"big slime\"].components.Ai.foe: Unknown id",
                            "5:1: This is not JSON."),
                        (line, start) -> assertThat(line).startsWith(file + ":" + start)));
  }

  @Test
  void theMistakesInsideAMisspeltTypeAreListedWithIt() {
    String text =
        """
        {'entities': [{'components': {'Helth': {'pionts': 1}, 'Nothing like it': {'x': 1}},
                       'relations': {'Like': [{'target': 'nobody', 'value': {'much': 0.5}}]}}],
         'singletons': {'Scor': {'best': true}}}""";

    assertThat(problems(text))
        .extracting(Problem::path)
        .containsExactly(
            "entities[0].components.Helth",
            "entities[0].components.Helth.pionts",
            "entities[0].components[\"Nothing like it\"]",
            "entities[0].relations.Like",
            "entities[0].relations.Like[0].target",
            "entities[0].relations.Like[0].value.much",
            "singletons.Scor",
            "singletons.Scor.best");
  }

  @Test
  void theMistakesBeforeBrokenSyntaxAreListedWithIt() {
    String text =
        "{'entities': [{'children': [{'id': 1}], 'components': {'Helth': {}, 'Ai': {'mod': 1 2";

    assertThat(problems(text))
        .extracting(Problem::path)
        .containsExactly(
            "entities[0].children[0].id",
            "entities[0].components.Helth",
            "entities[0].components.Ai.mod",
            "entities[0].components.Ai.mod");
  }

  @Test
  void anUnknownKeyThatCanHideNothingLeavesTheOtherChecksOn() {
    assertThat(problems("{'version': 1, 'entities': [{'extends': 'orc'}]}"))
        .extracting(Problem::path)
        .containsExactly("version", "entities[0].extends");
  }

  @Test
  void aFilesTextStaysShortAndOnOneLineInAMessage() {
    Problem problem = onlyProblem("{'\\n\\u001b[2J\\u202e" + "x".repeat(5000) + "': 1}");

    assertThat(problem.toString())
        .contains("\\u000A\\u001B[2J\\u202E")
        .doesNotContain("\n", "\u001b")
        .hasSizeLessThan(300);
  }

  @Test
  void anExceptionKeepsItsProblemsThroughSerialization() throws Exception {
    SceneException thrown = assertThrows(SceneException.class, () -> Scenes.read("{'a':1,'b':2}"));
    ByteArrayOutputStream sent = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(sent)) {
      out.writeObject(thrown);
    }

    try (var in = new ObjectInputStream(new ByteArrayInputStream(sent.toByteArray()))) {
      assertThat(((SceneException) in.readObject()).problems())
          .isEqualTo(thrown.problems())
          .hasSize(2)
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void ofVeryManyMistakesTheFirstAreListedAndTheRestCounted() {
    StringBuilder text = new StringBuilder("{'entities': [");
    for (int i = 0; i < 20_000; i++) {
      text.append("{'id': 'orc%d', 'components': {'Ai': {'foe': 'ork%1$d'}}},\n".formatted(i));
    }

    List<Problem> problems = problems(text + "5]}");

    assertThat(problems).hasSize(1001);
    assertThat(problems.get(7).message()).endsWith("Did you mean \"orc7\"?");
    assertThat(problems.get(1000).line()).isEqualTo(1001);
    assertThat(problems.get(1000).message()).contains("not listed: 19,001");
  }

  private static void assertReported(String marked, String message) {
    Problem problem = onlyProblem(marked.replace("^", ""));

    assertThat(problem.message().replace('"', '\'')).contains(message);
    assertThat(problem.column()).as("the column of %s", problem).isEqualTo(marked.indexOf('^') + 1);
  }
}
