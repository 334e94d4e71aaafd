package dev.colonnade.inspector.server;

import static dev.colonnade.inspector.server.Visit.id;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.inspector.Inspector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditingTest {
  @AutoClose private final Visit visit = new Visit();
  private final TownWorld world = visit.world;
  private Entity ann;

  @BeforeEach
  void start() {
    ann = visit.spawn("Ann", 0, 5);
    world.addScalars(ann, false, (byte) 0, (short) 0, 'a', 0, 0, Town.Mood.CALM, Entity.NONE);
    world.addRange(ann, 1, 2);
    visit.start(Inspector.Builder::allowEdits);
  }

  @Test
  void everyKindOfFieldTakesWhatWasTyped() {
    Map<String, String> fields =
        Map.of(
            "Scalars.on", "TRUE",
            "Scalars.tiny", " -128 ",
            "Scalars.small", "+7",
            "Scalars.letter", " ",
            "Scalars.big", "9223372036854775807",
            "Scalars.precise", "-.5e-3",
            "Scalars.mood", "angry",
            "Scalars.other", id(ann));
    visit.post("set", Map.of("entity", id(ann), "type", "Scalars", "fields", fields)).ok();
    visit.set(ann, "Name.text", " <i>é😀 ").ok();
    visit.set(ann, "Position.at.y", "0.1").ok();

    assertThat(world.getScalars(ann))
        .isEqualTo(
            new Town.Scalars(
                true, (byte) -128, (short) 7, ' ', Long.MAX_VALUE, -.5e-3, Town.Mood.ANGRY, ann));
    assertThat(world.getName(ann).text()).isEqualTo(" <i>é😀 ");
    assertThat(world.getPosition(ann).at()).isEqualTo(new Town.Vec2(0, 0.1f));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Scalars.on      | yes                 | one of true, false
          Scalars.tiny    | 128                 | from -128 to 127
          Scalars.big     | 9223372036854775808 | whole number
          Scalars.letter  | ab                  | single character
          Scalars.precise | 1,5                 | such as -1.5
          Scalars.precise | ''                  | no number
          Scalars.other   | 9v9                 | not alive
          Scalars.other   | 4294967296v1        | no handle
          Position.at.x   | 1e39                | too large
          Health.points   | 1.5                 | whole number
          Health.points   | 101                 | from 101 to 100
          Range.high      | 0                   | Range refuses this: high is too small
          """)
  void aBadValueGetsAMessageBesideItsFieldAndChangesNothing(
      String field, String value, String message) {
    long checksum = world.checksum();
    Visit.Answer answer = visit.set(ann, field, value);

    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.error()).contains(message);
    assertThat(answer.field()).isEqualTo(field);
    assertThat(world.checksum()).isEqualTo(checksum);
  }

  @Test
  void fieldsThatDependOnEachOtherChangeTogetherOrNotAtAll() {
    String body =
        "{\"entity\": \"0v1\", \"type\": \"Range\", \"fields\": {\"Range.low\": \"7\", \"Range.high\": ";

    assertThat(visit.send(visit.command("set", body + "\"3\"}}")).field()).isEqualTo("Range.high");
    assertThat(world.getRange(ann)).isEqualTo(new Town.Range(1, 2));
    visit.send(visit.command("set", body + "\"9\"}}")).ok();
    assertThat(world.getRange(ann)).isEqualTo(new Town.Range(7, 9));
  }

  @Test
  void componentsAreAddedSwitchedAndRemovedAndHooksHearAtOnce() {
    Entity bo = world.spawn();
    world.sync();
    List<String> heard = new ArrayList<>();
    world.onAddHealth((entity, health) -> heard.add("add " + health.points()));
    world.onChangeHealth((entity, old, health) -> heard.add("change " + health.points()));
    world.onRemoveHealth((entity, health) -> heard.add("remove"));

    visit.post("add", Map.of("entity", id(bo), "type", "Health")).ok();
    visit.post("enable", Map.of("entity", id(bo), "type", "Health", "enabled", false)).ok();
    visit.set(bo, "Health.points", "3").ok();
    assertThat(world.isHealthEnabled(bo)).isFalse();
    assertThat(visit.post("add", Map.of("entity", id(bo), "type", "Health")).status())
        .isEqualTo(409);
    visit.post("remove", Map.of("entity", id(bo), "type", "Health")).ok();

    assertThat(heard).containsExactly("add 10", "change 3", "remove");
  }

  @Test
  void aSharedValueChangesForThatEntityAlone() {
    Entity bo = world.spawn();
    world.addTeam(ann, 1);
    world.addTeam(bo, 1);
    visit.set(ann, "Team.number", "2").ok();

    assertThat(List.of(world.getTeam(ann).number(), world.getTeam(bo).number()))
        .containsExactly(2, 1);
  }

  @Test
  void singletonsAndEdgesAreEdited() {
    Entity bo = world.spawn();
    world.addOwes(ann, bo, 1);
    Map<String, String> coins = Map.of("Owes.coins", "5");
    visit.post("set", Map.of("type", "Weather", "fields", Map.of("Weather.wind", "2"))).ok();
    visit
        .post("set", Map.of("entity", id(ann), "target", id(bo), "type", "Owes", "fields", coins))
        .ok();
    Visit.Answer backwards =
        visit.post(
            "set", Map.of("entity", id(bo), "target", id(ann), "type", "Owes", "fields", coins));

    assertThat(world.getWeather().wind()).isEqualTo(2);
    assertThat(world.getOwes(ann, bo).coins()).isEqualTo(5);
    assertThat(backwards.error()).contains("gone");
  }

  @Test
  void aDestroyTakesTheChildrenAndALateEditSaysThatTheEntityIsDead() {
    world.attach(world.spawn(), ann);

    assertThat(visit.post("destroy", Map.of("entity", id(ann))).ok().get("entities").asInt())
        .isZero();
    assertThat(visit.set(ann, "Health.points", "1").error()).contains("not alive");
  }

  @Test
  void aHookThatThrowsIsReportedToThePageAndTheProgramRunsOn() {
    world.onRemoveName(
        (entity, name) -> {
          throw new IllegalStateException("needs a name");
        });
    List<LogRecord> logged = new CopyOnWriteArrayList<>();
    Logger log = Logger.getLogger("dev.colonnade.inspector");
    log.setFilter(record -> !logged.add(record));
    Visit.Answer answer = visit.post("remove", Map.of("entity", id(ann), "type", "Name"));
    log.setFilter(null);
    visit.play(1);

    assertThat(answer.error()).contains("was made", "needs a name");
    assertThat(logged).extracting(r -> r.getThrown().getMessage()).containsExactly("needs a name");
    assertThat(world.getHealth(ann).points()).isEqualTo(4);
  }
}
