package dev.colonnade.inspector.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.COMBOBOX;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.ROWHEADER;
import static com.microsoft.playwright.options.AriaRole.SLIDER;
import static com.microsoft.playwright.options.AriaRole.SWITCH;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static dev.colonnade.inspector.browser.Tab.id;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import dev.colonnade.Entity;
import dev.colonnade.SystemTask;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What is wrong with it? */
class DetailsIT extends InBrowser {
  private final Entity ann = program.spawn("Ann", 5);
  private final Entity bo = program.spawn("Bo", 6);

  @Test
  void anEntityShowsItsComponentsBitsEdgesAndLinks() {
    program.change(
        world -> {
          world.addPedigree(ann, 1, bo);
          world.setHealthEnabled(ann, false);
          world.addOwes(ann, bo, 12);
        });
    tab.open(program.start(READ_ONLY), "screen=entities");
    tab.find(ROWHEADER, id(ann) + " Ann").click();

    assertThat(tab.details().getByRole(HEADING))
        .hasText(new String[] {id(ann) + " Ann", "Health", "Name", "Pedigree", "Position", "Owes"});
    assertThat(tab.value("Health.points")).hasText("5");
    assertThat(tab.find(REGION, "Health")).containsText("disabled");
    assertThat(tab.value("Owes.coins")).hasText("12");

    tab.value("Pedigree.mother").getByRole(LINK).click();
    assertThat(tab.selection()).hasText(id(bo) + " Bo");
    assertThat(tab.find(REGION, "Health")).containsText("enabled");
    tab.find(REGION, "Owes, incoming").getByRole(LINK).click();
    assertThat(tab.selection()).hasText(id(ann) + " Ann");
  }

  @Test
  void aReadOnlyPageHasNoControlsAndLeavesTheWorldAlone() {
    program.change(world -> world.setWeather(new Farm.Weather(2.5f)));
    tab.open(program.start(READ_ONLY), "screen=singletons&entity=" + id(ann));

    assertThat(tab.value("Weather.wind")).hasText("2.5");
    assertThat(tab.value("Health.points")).hasText("5");
    assertThat(tab.find(BUTTON, "Read-only")).isVisible();
    for (AriaRole control : List.of(TEXTBOX, COMBOBOX, SWITCH, SLIDER)) {
      assertThat(tab.page.getByRole(control)).hasCount(0);
    }
    assertThat(tab.find(REGION, "Time")).hasCount(0);
    assertThat(tab.details().getByRole(BUTTON)).hasCount(2);

    tab.press("p", ".", "[");
    long tick = program.tick();
    tab.eventually(() -> assertThat(program.tick()).isGreaterThan(tick + 10));
  }

  @Test
  void fieldsBitsEdgesAndSingletonsAreWritten() {
    program.change(world -> world.addOwes(bo, ann, 12));
    tab.open(program.start(ALL_ALLOWED), "screen=singletons&entity=" + id(ann));

    tab.set("Health.points", "77");
    awaitWorld(world -> world.getHealth(ann).points(), 77);
    tab.set("Owes.coins", "13");
    awaitWorld(world -> world.getOwes(bo, ann).coins(), 13L);
    tab.set("Weather.wind", "-1.5");
    awaitWorld(world -> world.getWeather().wind(), -1.5f);
    tab.find(SWITCH, "Health enabled").click();
    assertThat(tab.find(SWITCH, "Health enabled")).not().isChecked();
    awaitWorld(world -> world.isHealthEnabled(ann), false);
  }

  @Test
  void aComponentIsAddedAndRemovedAndTheEntityDestroyed() {
    tab.open(program.start(ALL_ALLOWED), "screen=entities&entity=" + id(ann));

    tab.find(COMBOBOX, "Add a component").selectOption("Coat");
    tab.find(COMBOBOX, "Coat.shade").selectOption("BLACK");
    tab.click("Add");
    assertThat(tab.find(REGION, "Coat")).isVisible();
    awaitWorld(world -> world.getCoat(ann).shade(), Farm.Shade.BLACK);

    tab.click("Remove Health");
    tab.click("Remove");
    assertThat(tab.find(REGION, "Health")).hasCount(0);
    assertThat(tab.details()).isFocused();
    awaitWorld(world -> world.hasHealth(ann), false);

    tab.click("Destroy");
    tab.click("Destroy " + id(ann));
    tab.assertListed("Bo");
    awaitWorld(world -> world.isAlive(ann), false);
  }

  @Test
  void aBadValueGetsAMessageBesideItsFieldAndChangesNothing() {
    tab.open(program.start(ALL_ALLOWED), "entity=" + id(ann));
    tab.expectFailedRequests("400");
    tab.pause();
    long checksum = program.read(FarmWorld::checksum);
    Locator points = tab.field("Health.points");

    tab.set("Health.points", "many");
    assertThat(points).hasAccessibleDescription(Pattern.compile("whole number"));
    assertThat(points).hasValue("many");
    tab.set("Health.points", "-1");
    assertThat(points).hasAccessibleDescription(Pattern.compile("must not be negative"));
    tab.press("Escape");
    assertThat(points).hasValue("5");
    assertThat(tab.alert()).hasCount(0);

    tab.field("Position.x").fill("3");
    tab.set("Position.y", "1e39");
    assertThat(tab.field("Position.y")).hasAccessibleDescription(Pattern.compile("too large"));
    assertThat(program.read(FarmWorld::checksum)).isEqualTo(checksum);
  }

  @Test
  void typingSurvivesRefreshes() {
    Entity cy = program.spawnWalker("Cy");
    tab.open(program.start(ALL_ALLOWED), "entity=" + id(cy));

    tab.field("Position.y").fill("12");
    Locator moving = tab.field("Position.x");
    assertThat(moving).not().hasValue(moving.inputValue());
    program.change(world -> world.addCoat(cy, Farm.Shade.WHITE, 0));
    assertThat(tab.find(REGION, "Coat")).isVisible();
    tab.press("3", "Enter");

    awaitWorld(world -> world.getPosition(cy).y(), 123f);
  }

  @Test
  void aLongKeepsEveryDigitWhenShownFilteredAndEdited() {
    program.change(
        world -> {
          world.addPedigree(ann, Long.MAX_VALUE, bo);
          world.addPedigree(bo, Long.MAX_VALUE - 1, ann);
        });
    tab.open(program.start(ALL_ALLOWED), "screen=entities&entity=" + id(ann));

    tab.filter("Pedigree.genes = 9223372036854775807");
    tab.assertListed("Ann");
    assertThat(tab.row("Ann")).containsText("9223372036854775807");
    assertThat(tab.field("Pedigree.genes")).hasValue("9223372036854775807");
    tab.set("Pedigree.genes", "-9007199254740993");
    awaitWorld(world -> world.getPedigree(ann).genes(), -9_007_199_254_740_993L);
  }

  @Test
  void markupInAStringStaysTextOnEveryScreen() {
    String markup = "\"><img src=x onerror=alert(1)><b>&amp;";
    program.change(
        world -> {
          world.addName(ann, markup);
          world.attach(bo, ann);
        });
    tab.open(program.start(READ_ONLY, SystemTask.of(markup, () -> {})), "entity=" + id(ann));

    assertThat(tab.value("Name.text")).hasText(markup);
    assertThat(tab.selection()).containsText(markup);
    for (String screen : List.of("Performance", "Entities", "Hierarchy")) {
      tab.goTo(screen);
      assertThat(tab.screen()).containsText(markup);
      assertThat(tab.page.locator("img[src=x]")).hasCount(0);
    }
  }

  private <T> void awaitWorld(Function<FarmWorld, T> question, T answer) {
    tab.eventually(() -> assertThat(program.read(question)).isEqualTo(answer));
  }
}
