package dev.colonnade.inspector.server;

import static dev.colonnade.inspector.server.Visit.each;
import static dev.colonnade.inspector.server.Visit.id;
import static dev.colonnade.inspector.server.Visit.texts;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.TableInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookingTest {
  @AutoClose private final Visit visit = new Visit();

  @Test
  void noReadIsASyncPointOrChangesTheChecksum() {
    List<Entity> heard = new ArrayList<>();
    try (Visit unwatched = new Visit()) {
      for (Visit each : List.of(visit, unwatched)) {
        each.world.attach(each.spawn("Ann", 1, 5), each.spawn("Bo", 2, 6));
        each.spawn("Cy", 3, 7);
        each.world.sync();
      }
      visit.world.onRemoveName((entity, name) -> heard.add(entity));
      visit.world.removeName(new Entity(1));
      unwatched.world.removeName(new Entity(1));
      visit.start(builder -> builder.allowEdits().allowPause());

      for (String call : List.of("ticks", "schedule", "trends", "tables", "tree", "singletons")) {
        visit.read(call);
      }
      assertThat(visit.read("entities", "with=Name", "sort=Health.points").get("rows")).hasSize(2);
      visit.read("map", "x=Position.at.x", "y=Position.at.y");
      visit.read("entity", "entity=0v1");
      visit.read("reveal", "entity=0v1");
      visit.read("plot", "entity=0v1", "field=Health.points");
      visit.get("scene").ok();

      assertThat(visit.get("save").error()).contains("sync point", "world.sync()");
      assertThat(heard).isEmpty();
      assertThat(visit.world.checksum()).isEqualTo(unwatched.world.checksum());
      assertThat(heard).hasSize(1);
    }
  }

  @Test
  void theChartGetsEachRunOnceWithTheSchedulesOwnTimes() {
    for (int i = 0; i < 1000; i++) {
      visit.spawn("immortal", 0, -1);
    }
    visit.start().play(3);
    JsonNode ticks = visit.read("ticks", "schedule=0");
    JsonNode parts = visit.get("schema").ok().at("/schedules/0/parts");

    assertThat(each(ticks.get("runs"), "tick")).containsExactly("1", "2", "3");
    for (int i = 0; i < parts.size(); i++) {
      Schedule.Timing timing = visit.schedule.timings().get(i);
      assertThat(parts.get(i).get("name").asText()).isEqualTo(timing.name());
      assertThat(parts.get(i).get("stage").asInt()).isEqualTo(timing.stage());
      assertThat(ticks.at("/runs/2/nanos/" + i).asLong()).isEqualTo(timing.nanos());
    }
    visit.play(1);
    assertThat(each(visit.read("ticks", "after=" + ticks.get("next")).get("runs"), "tick"))
        .containsExactly("4");
    visit.play(700);
    assertThat(each(visit.read("ticks").get("runs"), "tick")).hasSize(600).endsWith("704");
  }

  @Test
  void trendsCountEntitiesCommandsAndMemory() throws InterruptedException {
    visit.spawn("Ann", 0, 100);
    visit.spawn("Bo", 0, 100);
    visit.start().status();
    visit.schedule.tick(1);
    Thread.sleep(500);
    visit.inspector.serve();

    assertThat(visit.read("trends").get("points"))
        .anySatisfy(
            point -> {
              assertThat(point.get("entities").asInt()).isEqualTo(2);
              assertThat(point.get("commands").asDouble()).isEqualTo(2);
              assertThat(point.get("tableBytes").asLong())
                  .isEqualTo(visit.world.tables().stream().mapToLong(TableInfo::bytes).sum());
            });
  }

  @Test
  void tablesAreSortedByRowsOrBytesAndPaged() {
    for (int team = 0; team < 150; team++) {
      for (int i = 0; i <= team % 7; i++) {
        visit.world.addTeam(visit.spawn("", 0, 1), team);
      }
    }
    visit.world.trim();
    visit.start();

    for (String sort : List.of("rows", "bytes")) {
      List<Long> sizes = new ArrayList<>();
      for (String offset : List.of("offset=0", "offset=100")) {
        visit
            .read("tables", "sort=" + sort, offset)
            .get("tables")
            .forEach(t -> sizes.add(t.get(sort).asLong()));
      }
      assertThat(sizes).hasSize(150).isSortedAccordingTo(Comparator.reverseOrder());
    }
  }

  @Test
  void aTableShowsItsSharedValues() {
    visit.world.addTeam(visit.spawn("Ann", 0, 1), 7);
    visit.spawn("Bo", 0, 1);
    visit.world.trim();

    assertThat(each(visit.start().read("tables").get("tables"), "shared"))
        .containsExactlyInAnyOrder("Team[number=7]", "");
  }

  @Test
  void anEntityShowsItsValuesBitsLinksAndEdges() {
    String markup = "<b>\u202e\"\n\ud800";
    Entity ann = visit.spawn(markup, 1.5f, 5);
    Entity bo = visit.spawn("Bo", 0, 5);
    visit.world.addScalars(
        ann, true, (byte) -1, (short) 2, '<', Long.MAX_VALUE, Double.NaN, Town.Mood.ANGRY, bo);
    visit.world.setHealthEnabled(ann, false);
    visit.world.addOwes(bo, ann, 9_007_199_254_740_993L);
    JsonNode detail = visit.start().read("entity", "entity=" + id(ann));

    assertThat(detail.get("label").asText()).isEqualTo(markup);
    assertThat(each(detail.get("components"), "type"))
        .containsExactly("Health", "Name", "Position", "Scalars");
    assertThat(each(detail.get("components"), "enabled")).startsWith("false", "true");
    assertThat(each(detail.at("/components/3/fields"), "value"))
        .containsExactly("true", "-1", "2", "<", "9223372036854775807", "NaN", "ANGRY", id(bo));
    assertThat(detail.at("/components/3/fields/7/link/label").asText()).isEqualTo("Bo");
    assertThat(each(detail.get("edges"), "outgoing")).containsExactly("false");
    assertThat(detail.at("/edges/0/edges/0/fields/0/value").textValue())
        .isEqualTo("9007199254740993");

    visit.world.destroy(ann);
    assertThat(visit.read("entity", "entity=" + id(ann)).get("alive").asBoolean()).isFalse();
  }

  @Test
  void objectsThatAreHugeCircularOrBrokenAreShownBriefly() {
    List<Object> circular = new ArrayList<>();
    circular.add(circular);
    Object broken =
        new Object() {
          @Override
          public String toString() {
            throw new IllegalStateException();
          }
        };
    for (Object contents :
        List.of(
            new int[1_000_000], circular, Map.of("k", circular), broken, "x".repeat(1_000_000))) {
      visit.world.addBag(visit.world.spawn(), contents);
    }

    assertThat(visit.start().read("entities").findValues("cells"))
        .extracting(cells -> cells.get(0).asText())
        .satisfiesExactly(
            array -> assertThat(array).endsWith("0, … 1000000 in all]"),
            list -> assertThat(list).isEqualTo("[[[… 1 in all]]]"),
            map -> assertThat(map).isEqualTo("[k=[[… 1 in all]]]"),
            thrower -> assertThat(thrower).contains("threw", "IllegalStateException"),
            text -> assertThat(text).hasSize(201));
  }

  @Test
  void aShortenedTextNeverEndsInHalfAnEmoji() {
    String start = "x".repeat(79) + "👑";
    Entity king = visit.spawn(start + " the second", 0, 1);

    assertThat(visit.start().read("entity", "entity=" + id(king)).get("label").asText())
        .isEqualTo(start + "…");
    assertThat(visit.get("entities", "with=" + start.substring(20) + "s").error()).contains("x👑…");
  }

  @Test
  void theTreeListsRootsWithChildrenAndRevealsAnyEntity() {
    visit.spawn("loner", 0, 1);
    Entity root = visit.spawn("root", 0, 1);
    Entity last = root;
    for (int i = 0; i < 120; i++) {
      last = visit.spawn("child " + i, 0, 1);
      visit.world.attach(last, root);
    }
    JsonNode path = visit.start().read("reveal", "entity=" + id(last));
    JsonNode tree = visit.read("tree", "open=" + path.at("/open/0").asText());

    assertThat(each(tree.get("nodes"), "label")).containsExactly("root");
    assertThat(tree.at("/nodes/0/childCount").asInt()).isEqualTo(120);
    assertThat(each(tree.at("/nodes/0/children/nodes"), "id")).hasSize(20).endsWith(id(last));

    for (int i = 0; i < 200; i++) {
      visit.world.spawn();
    }
    assertThat(each(visit.read("tree").get("nodes"), "label")).containsExactly("root");
  }

  @Test
  void theEndOfALongChainIsRevealedFromANearAncestor() {
    Entity last = visit.world.spawn();
    for (int i = 0; i < 5000; i++) {
      Entity child = visit.world.spawn();
      visit.world.attach(child, last);
      last = child;
    }
    JsonNode path = visit.start().read("reveal", "entity=" + id(last));
    List<String> query = new ArrayList<>(List.of("top=" + path.get("top").asText()));
    path.get("open").forEach(node -> query.add("open=" + node.asText()));

    assertThat(visit.read("tree", query.toArray(String[]::new)).findValuesAsText("id"))
        .hasSize(25)
        .endsWith(id(last));
  }

  @Test
  void theMapHoldsItsSampleStillAndShowsAllOnceZoomedIn() {
    for (int i = 0; i < 20_000; i++) {
      visit.spawn("", i, 50);
    }
    Entity lost = visit.spawn("", Float.NaN, 50);
    visit.start();
    String x = "x=Position.at.x";
    String y = "y=Position.at.y";
    JsonNode map = visit.read("map", x, y, "colour=Health.points");
    List<String> sample = texts(map.get("ids"));

    assertThat(sample).hasSizeBetween(3500, 4500).doesNotContain(id(lost));
    assertThat(map.get("colour")).allMatch(colour -> colour.asDouble() == 50);
    String other =
        IntStream.range(0, 100)
            .mapToObj(i -> i + "v1")
            .filter(i -> !sample.contains(i))
            .findFirst()
            .orElseThrow();
    visit.play(1);
    assertThat(texts(visit.read("map", x, y, "selected=" + other).get("ids")))
        .hasSize(sample.size() + 1)
        .containsAll(sample)
        .contains(other);
    assertThat(visit.read("map", x, y, "box=11,13,-99,0").get("y"))
        .extracting(JsonNode::asDouble)
        .containsExactly(-10.0, -11.0, -12.0);
    visit.world.addTeam(new Entity(11L << 32 | 1), 7);
    JsonNode teams = visit.read("map", x, y, "box=11,13,-99,0", "colour=Team.number");
    assertThat(teams.get("colour")).filteredOn(JsonNode::isNull).hasSize(2);
    assertThat(teams.get("colour").get(texts(teams.get("ids")).indexOf("11v1")).asInt())
        .isEqualTo(7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Health.points        | no condition
          Health.pints<3       | no field "Health.pints"
          Health.points<ten    | whole number
          Health.points~3      | searches a String
          Weather.wind>0       | is a singleton
          Bag.contents=1       | holds objects
          Scalars.mood=sulking | one of CALM, ANGRY
          """)
  void aBadConditionGetsAMessageBesideIt(String condition, String message) {
    Visit.Answer answer = visit.start().get("entities", "where=" + condition);

    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.error()).contains(message);
    assertThat(answer.field()).isEqualTo(condition);
  }
}
