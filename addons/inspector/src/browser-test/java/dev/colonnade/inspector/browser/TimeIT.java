package dev.colonnade.inspector.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.APPLICATION;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.SLIDER;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static dev.colonnade.inspector.browser.Tab.id;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.inspector.Inspector;
import dev.colonnade.json.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** When did it go wrong? */
class TimeIT extends InBrowser {
  /** Its x is always the number of the tick. */
  private final Entity ann = program.spawnWalker("Ann");

  @Test
  void aPauseHoldsTheWorldAndAStepRunsOneTick() {
    tab.open(program.start(Inspector.Builder::allowPause), "entity=" + id(ann));
    tab.pause();
    long paused = program.tick();
    assertShown(paused);
    assertThat(tab.find(SLIDER, "History")).hasCount(0);

    tab.click("Step");
    assertShown(paused + 1);
    tab.click("Step");
    assertShown(paused + 2);
    tab.click("Resume");
    assertThat(tab.connection()).hasText("Live");
    tab.eventually(() -> assertThat(program.tick()).isGreaterThan(paused + 5));
  }

  @Test
  void scrubbingRestoresEarlierTicksAndThePlotFollows() {
    tab.open(program.start(builder -> builder.allowRewind(64L << 20)), "entity=" + id(ann));
    tab.eventually(() -> assertThat(program.tick()).isGreaterThan(20));
    tab.click("Plot Position.x");
    tab.pause();
    long latest = program.tick();
    long checksum = program.read(FarmWorld::checksum);
    assertThat(tab.find(REGION, "Time")).containsText("of 64 MiB");

    tab.click("Step back");
    assertShown(latest - 1);
    tab.find(SLIDER, "History").fill("5");
    assertShown(5);
    assertThat(
            tab.find(REGION, "Plot")
                .getByText("5.0", new Locator.GetByTextOptions().setExact(true)))
        .isVisible();

    Locator plot = tab.find(APPLICATION, "Position.x over the history");
    tab.eventually(() -> assertThat(tab.readLatest(plot)).endsWith(" " + latest + ".0"));
    plot.press("Enter");
    assertShown(latest);
    assertThat(program.read(FarmWorld::checksum)).isEqualTo(checksum);
  }

  @Test
  void theTickChartForgetsTheTicksThatAStepInThePastDropped() {
    tab.open(program.start(builder -> builder.allowRewind(64L << 20)), "entity=" + id(ann));
    tab.eventually(() -> assertThat(program.tick()).isGreaterThan(20));
    tab.pause();
    tab.find(SLIDER, "History").fill("5");
    assertShown(5);
    tab.click("Step");
    assertShown(6);

    Locator chart = tab.find(APPLICATION, "Tick time by system");
    tab.eventually(() -> assertThat(tab.readLatest(chart)).startsWith("Tick 6 "));
    chart.press("ArrowLeft");
    assertThat(tab.find(REGION, "Tick time")).containsText("Tick 5 ");
  }

  @Test
  void aDeadEntitySaysSoAndLivesAgainAfterARewind() {
    tab.open(program.start(builder -> builder.allowRewind(64L << 20)), "entity=" + id(ann));
    assertThat(tab.value("Name.text")).hasText("Ann");

    program.change(world -> world.destroy(ann));
    assertThat(tab.details().getByRole(STATUS)).containsText(id(ann) + " is dead.");
    assertThat(tab.value("Name.text")).hasText("Ann");

    tab.pause();
    tab.find(SLIDER, "History").press("Home");
    assertThat(tab.details().getByRole(STATUS)).hasCount(0);
    assertShown(0);
  }

  @Test
  void theSaveLoadsAsTheWorldAtTheTickShown() throws IOException {
    tab.open(program.start(ALL_ALLOWED), "");
    tab.eventually(() -> assertThat(program.tick()).isGreaterThan(5));
    tab.pause();
    tab.find(SLIDER, "History").fill("3");
    assertThat(tab.value("Tick")).hasText("Tick 3");

    FarmWorld loaded = FarmWorld.create();
    loaded.load(download("Save of the world"));

    assertThat(loaded.getPosition(ann).x()).isEqualTo(3);
    assertThat(loaded.checksum()).isEqualTo(program.read(FarmWorld::checksum));
  }

  @Test
  void scenesOfTheSelectionAndOfTheMatchesLoad() throws IOException {
    Entity lamb = program.spawn("Lamb", 1);
    program.spawn("Bo", 2);
    program.change(world -> world.attach(lamb, ann));
    tab.open(program.start(READ_ONLY), "screen=entities&entity=" + id(ann));

    assertThat(namesIn(download("Scene of the selection"))).containsExactly("Ann", "Lamb");
    tab.filter("Health.points = 2");
    assertThat(namesIn(download("Scene of the matches"))).containsExactly("Bo");
  }

  private void assertShown(long tick) {
    assertThat(tab.value("Tick")).hasText(String.format(Locale.US, "Tick %,d", tick));
    assertThat(tab.value("Position.x")).hasText(tick + ".0");
    assertThat(program.tick()).isEqualTo(tick);
  }

  private InputStream download(String choice) throws IOException {
    tab.click("Download");
    Path file = tab.page.waitForDownload(() -> tab.click(choice)).path();
    return new ByteArrayInputStream(Files.readAllBytes(file));
  }

  private static List<String> namesIn(InputStream scene) throws IOException {
    FarmWorld world = FarmWorld.create();
    List<String> names = new ArrayList<>();
    world
        .instantiate(Scene.read(world, scene).entities(), new EntityList())
        .forEach(entity -> names.add(world.getName(entity).text()));
    return names;
  }
}
