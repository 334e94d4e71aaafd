package dev.colonnade.json.read;

import static dev.colonnade.json.read.Scenes.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.json.Scene;
import dev.colonnade.json.read.Dungeon.Duel;
import dev.colonnade.json.read.Dungeon.Health;
import dev.colonnade.json.read.Dungeon.Likes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PrefabsTest {
  private static final String SHIP =
      """
      'ship': {'id': 'hull', 'components': {'Ai': {'foe': 'gun'}},
               'relations': {'Likes': [{'target': 'gun', 'value': {'much': 1, 'since': 2}},
                                       {'target': 'hull'}],
                             'Chases': [{'target': 'gun', 'value': {'speed': 3}}]},
               'children': [{'id': 'gun', 'components': {'Ai': {'foe': 'hull'}}}]}""";

  private final DungeonWorld world = DungeonWorld.create();

  @Test
  void extendsOverridesFieldByFieldAndNullDrops() throws IOException {
    Map<String, Entity> ids =
        spawn(
            """
            'king': {'extends': 'slime', 'components': {'Health': {'points': 30}, 'Hostile': null}},
            'slime': {'components': {'Health': {'points': 10, 'most': 40}, 'Hostile': {}}}""",
            """
            {'id': 'king', 'extends': 'king'},
            {'id': 'rich', 'extends': 'king', 'components': {'Health': {'most': 99}}},
            {'id': 'slime', 'extends': 'slime'}""");

    assertThat(world.getHealth(ids.get("king"))).isEqualTo(new Health(30, 40));
    assertThat(world.getHealth(ids.get("rich"))).isEqualTo(new Health(30, 99));
    assertThat(world.getHealth(ids.get("slime"))).isEqualTo(new Health(10, 40));
    assertThat(ids.values()).filteredOn(world::hasHostile).containsExactly(ids.get("slime"));
  }

  @Test
  void aComponentThatWasDroppedComesBackWithItsDefaultsAndEnabled() throws IOException {
    Entity it =
        spawn(
                """
                'a': {'components': {'Health': {'most': 5}, 'Stunned': {}}, 'disabled': ['Stunned']},
                'b': {'extends': 'a', 'components': {'Health': null, 'Stunned': null}}""",
                "{'id': 'it', 'extends': 'b', 'components': {'Health': {}, 'Stunned': {}}}")
            .get("it");

    assertThat(world.getHealth(it)).isEqualTo(new Health(1, 100));
    assertThat(world.isStunnedEnabled(it)).isTrue();
  }

  @Test
  void anEnableBitIsInheritedUntilItIsSwitchedOn() throws IOException {
    Map<String, Entity> ids =
        spawn(
            "'a': {'disabled': ['Stunned'], 'components': {'Stunned': {}}}",
            """
            {'id': 'off', 'extends': 'a', 'components': {'Stunned': {}}},
            {'id': 'on', 'extends': 'a', 'enabled': ['Stunned']}""");

    assertThat(ids.values()).allMatch(world::hasStunned);
    assertThat(ids.values()).filteredOn(world::isStunnedEnabled).containsExactly(ids.get("on"));
  }

  @Test
  void entitiesComeDepthFirstWithInheritedChildrenFirst() throws IOException {
    Scene scene =
        read(
            """
            {'prefabs': {
              'a': {'children': [{%s, 'children': [{%s}]}, {%s}]},
              'b': {'extends': 'a', 'children': [{%s, 'extends': 'a'}]}},
             'entities': [{%s, 'extends': 'b', 'children': [{%s}]}, {%s}]}"""
                .formatted(
                    label("a1"),
                    label("a11"),
                    label("a2"),
                    label("b1"),
                    label("first"),
                    label("own"),
                    label("second")));

    EntityList all = world.instantiate(scene.entities(), new EntityList());

    assertThat(labels(all))
        .containsExactly("first", "a1", "a11", "a2", "b1", "a1", "a11", "a2", "own", "second");
    assertThat(labels(world.childrenOf(all.get(0)))).containsExactly("a1", "a2", "b1", "own");
    assertThat(world.parentOf(all.get(9))).isEqualTo(Entity.NONE);
  }

  @Test
  void aPrefabsIdsAreLocalToEachInstance() throws IOException {
    Map<String, Entity> ids =
        spawn(
            SHIP + ", 'fleet': {'children': [{'extends': 'ship'}, {'extends': 'ship'}]}",
            "{'id': 'gun'}, {'id': 'fleet', 'extends': 'fleet'}");

    assertThat(ids).containsOnlyKeys("gun", "fleet");
    assertThat(world.childrenOf(ids.get("fleet")))
        .hasSize(2)
        .allSatisfy(
            ship -> {
              assertThat(world.getAi(ship).foe()).isEqualTo(gunOf(ship));
              assertThat(world.getAi(gunOf(ship)).foe()).isEqualTo(ship);
            });
  }

  @Test
  void whatExtendsAPrefabAndItsChildrenCanReferToItsIds() throws IOException {
    Map<String, Entity> ids =
        spawn(
            SHIP + ", 'frigate': {'extends': 'ship'}",
            """
            {}, {'id': 'it', 'extends': 'frigate', 'components': {'Ai': {'foe': null}},
             'children': [{'id': 'own', 'components': {'Duel': {'left': 'hull', 'right': 'gun'}}}]}""");

    assertThat(world.getDuel(ids.get("own")))
        .isEqualTo(new Duel(ids.get("it"), gunOf(ids.get("it"))));
    assertThat(world.getAi(ids.get("it")).foe()).isEqualTo(Entity.NONE);
  }

  @Test
  void anIdOfTheFileWinsOverAnInheritedOne() throws IOException {
    Map<String, Entity> ids =
        spawn(
            SHIP,
            "{'id': 'it', 'extends': 'ship', 'components': {'Ai': {'foe': 'gun'}}}, {'id': 'gun'}");

    assertThat(world.getAi(ids.get("it")).foe()).isEqualTo(ids.get("gun"));
  }

  @Test
  void edgesMergeByTargetAndAnExclusiveOneIsReplaced() throws IOException {
    Map<String, Entity> ids =
        spawn(
            SHIP,
            """
            {'id': 'it', 'extends': 'ship', 'relations': {
              'Likes': [{'target': 'other'}, {'value': {'much': 9}, 'target': 'gun'}],
              'Chases': [{'target': 'other'}]}},
            {'id': 'other', 'extends': 'ship', 'relations': {'Likes': null}}""");
    Entity it = ids.get("it");
    Entity other = ids.get("other");

    assertThat(world.likesTargets(it)).containsExactly(gunOf(it), it, other);
    assertThat(world.getLikes(it, gunOf(it))).isEqualTo(new Likes(9, 2));
    assertThat(world.chasesTargets(it)).containsExactly(other);
    assertThat(world.getChases(it, other).speed()).isZero();
    assertThat(world.likesTargets(other)).isEmpty();
    assertThat(world.getChases(other, gunOf(other)).speed()).isEqualTo(3);
  }

  @Test
  void childrenGivenByChildOfAreAttachedInTheOrderWritten() throws IOException {
    Map<String, Entity> ids =
        spawn(
            "",
            """
            {'id': 'early', 'relations': {'ChildOf': [{'target': 'parent'}]}},
            {'id': 'parent', 'children': [{'id': 'nested'}]},
            {'id': 'late', 'relations': {'ChildOf': [{'target': 'parent'}]}}""");

    assertThat(world.childrenOf(ids.get("parent")))
        .containsExactly(ids.get("early"), ids.get("nested"), ids.get("late"));
  }

  @Test
  void aFilesOwnPrefabWinsAndThenThatOfTheLaterBase() throws IOException {
    Scene first =
        read("{'prefabs': {'a': {%1$s}, 'b': {%1$s}, 'c': {%1$s}}}".formatted(label("1")));
    Scene second = read("{'prefabs': {'b': {%1$s}, 'c': {%1$s}}}".formatted(label("2")));
    Scene own =
        read(
            "{'prefabs': {'c': {%s}}, 'entities': [{'extends': 'a'}, {'extends': 'b'}, {'extends': 'c'}]}"
                .formatted(label("3")),
            first,
            second);

    assertThat(labels(world.instantiate(own.entities(), new EntityList())))
        .containsExactly("1", "2", "3");
    assertThat(own.prefabNames()).containsExactly("a", "b", "c");
    assertThat(world.getLabel(world.instantiate(own.prefab("b"))).text()).isEqualTo("2");
  }

  @Test
  void aNamedPrefabIsBuiltOnceAndAWrongNameGetsTheNearest() throws IOException {
    Scene scene = read("{'prefabs': {" + SHIP + "}}");

    Entity ship = world.instantiate(scene.prefab("ship"));

    assertThat(world.getAi(ship).foe()).isEqualTo(gunOf(ship));
    assertThat(scene.prefab("ship")).isSameAs(scene.prefab("ship"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> scene.prefab("shpi"))
        .withMessage("Unknown prefab \"shpi\". Did you mean \"ship\"?");
  }

  @Test
  void prefabsThatNestFarDeeperThanTheStackAreReadAndBuilt() throws IOException {
    int depth = 20_000;
    StringBuilder text = new StringBuilder("{'prefabs': {");
    for (int i = 1; i < depth; i++) {
      text.append("'p%d': {'children': [{'extends': 'p%d'}]},".formatted(i, i + 1));
    }
    Scene scene = read(text + "'p" + depth + "': {}}}");

    assertThat(world.descendantsOf(world.instantiate(scene.prefab("p1"))).size())
        .isEqualTo(depth - 1);
  }

  private Map<String, Entity> spawn(String prefabs, String entities) throws IOException {
    return read("{'entities': [" + entities + "], 'prefabs': {" + prefabs + "}}").spawn(world);
  }

  private Entity gunOf(Entity ship) {
    return world.childrenOf(ship).get(0);
  }

  private static String label(String text) {
    return "'components': {'Label': {'text': '" + text + "'}}";
  }

  private List<String> labels(EntityList entities) {
    List<String> labels = new ArrayList<>();
    entities.forEach(entity -> labels.add(world.getLabel(entity).text()));
    return labels;
  }
}
