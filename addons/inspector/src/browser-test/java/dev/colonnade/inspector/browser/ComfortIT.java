package dev.colonnade.inspector.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.APPLICATION;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.COMBOBOX;
import static com.microsoft.playwright.options.AriaRole.DIALOG;
import static com.microsoft.playwright.options.AriaRole.GRID;
import static com.microsoft.playwright.options.AriaRole.MAIN;
import static com.microsoft.playwright.options.AriaRole.TABLE;
import static com.microsoft.playwright.options.AriaRole.TREE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.colonnade.Entity;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The address, the keyboard, the themes and the sizes of window. */
class ComfortIT extends InBrowser {
  private final Entity ann = program.spawn("Ann", 50);
  private final Entity bo = program.spawn("Bo", 5);

  @Test
  void reloadAndBackKeepTheView() {
    program.spawn("Cy", 1);
    tab.open(program.start(READ_ONLY), "");
    tab.goTo("Entities");
    tab.filter("Health.points > 2");
    tab.click("Health.points");
    tab.assertListed("Bo", "Ann");
    tab.listed().first().click();

    tab.page.reload();
    tab.assertListed("Bo", "Ann");
    assertThat(tab.selection()).containsText("Bo");

    tab.page.goBack();
    assertThat(tab.details()).hasCount(0);
    tab.page.goBack();
    tab.assertListed("Ann", "Bo");
    tab.page.goBack();
    tab.assertListed("Ann", "Bo", "Cy");
    tab.page.goBack();
    assertThat(tab.find(MAIN, "Performance")).isVisible();
  }

  @Test
  void anEntityIsFoundAndHealedByKeyboardAlone() {
    tab.open(program.start(ALL_ALLOWED), "");
    assertThat(tab.find(BUTTON, "Pause")).isVisible();
    tab.press("p");
    assertThat(tab.connection()).hasText("Paused");

    tab.press("/");
    assertThat(tab.find(COMBOBOX, "Filter")).isFocused();
    tab.page.keyboard().type("Health.points < 10\n");
    tab.assertListed("Bo");
    tabTo(tab.row("Bo"));
    tab.press("Enter");
    tabTo(tab.field("Health.points"));
    tab.page.keyboard().type("60\n");

    assertThat(tab.screen()).containsText("No entity matches");
    assertThat(program.<Integer>read(world -> world.getHealth(bo).points())).isEqualTo(60);
    tab.press("Escape", "?");
    assertThat(tab.find(DIALOG, "Keyboard shortcuts")).containsText("Pause or resume");
  }

  @Test
  void theThemeFollowsTheSystemUntilOneIsChosen() {
    tab.open(program.start(READ_ONLY), "");
    assertTheme(false);
    tab.page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    assertTheme(true);

    tab.click("Use the light theme");
    assertTheme(false);
    tab.page.reload();
    assertThat(tab.connection()).hasText("Live");
    assertTheme(false);
  }

  @ParameterizedTest
  @ValueSource(ints = {1366, 420})
  void noScreenIsWiderThanTheWindow(int width) {
    program.change(
        world -> {
          world.addName(ann, "Ann".repeat(60));
          world.addPedigree(ann, Long.MIN_VALUE, ann);
          world.addOwes(bo, ann, 1);
          world.attach(bo, ann);
        });
    tab.page.setViewportSize(width, 768);
    tab.open(program.start(ALL_ALLOWED), "");
    Map<String, Locator> contents =
        Map.of(
            "Performance", tab.find(TABLE, "Schedule"),
            "Tables", tab.find(TABLE, "Tables"),
            "Entities", tab.find(GRID, "Entities"),
            "Hierarchy", tab.find(TREE, "Hierarchy"),
            "Map", tab.find(BUTTON, "Zoom in"),
            "Singletons", tab.field("Weather.wind"));

    contents.forEach(
        (screen, content) -> {
          tab.goTo(screen);
          assertThat(content).isVisible();
          assertFits(screen);
        });
    tab.goTo("Entities");
    tab.listed().first().click();
    tab.click("Plot Position.x");
    assertThat(tab.find(APPLICATION, "Position.x over the history")).isVisible();
    assertFits("the details and the plot");
  }

  /** Only the table of entities, which has any number of columns, may scroll sideways. */
  private void assertFits(String screen) {
    String tooWide =
        """
        [...document.querySelectorAll("html, body, body *")]
          .filter((each) => !each.querySelector(":scope > [role=grid]"))
          .filter((each) => each.matches("html, body, .app, main, aside") || /auto|scroll/.test(getComputedStyle(each).overflowX))
          .filter((each) => each.scrollWidth > each.clientWidth + 1)
          .map((each) => `${each.localName}.${each.className}`)
        """;
    tab.eventually(() -> assertThat((List<?>) tab.page.evaluate(tooWide)).as(screen).isEmpty());
  }

  private void assertTheme(boolean dark) {
    String isDark =
        """
        body => {
          const red = (colour) => Number(colour.match(/\\d+/)[0]);
          const style = getComputedStyle(body);
          return red(style.backgroundColor) < red(style.color);
        }
        """;
    tab.eventually(() -> assertThat(tab.page.locator("body").evaluate(isDark)).isEqualTo(dark));
  }

  private void tabTo(Locator target) {
    assertThat(target).isVisible();
    for (int i = 0; i < 40 && target.and(tab.page.locator(":focus")).count() == 0; i++) {
      tab.press("Tab");
    }
    assertThat(target).isFocused();
  }
}
