package dev.colonnade.inspector.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.APPLICATION;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.COMBOBOX;
import static com.microsoft.playwright.options.AriaRole.LIST;
import static com.microsoft.playwright.options.AriaRole.NAVIGATION;
import static com.microsoft.playwright.options.AriaRole.TREEITEM;
import static dev.colonnade.inspector.browser.Tab.id;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.colonnade.Entity;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Where is that entity? */
class FindingIT extends InBrowser {
  @Test
  void withWithoutAndAValueNarrowTheList() {
    program.spawn("Ann", 5);
    program.spawn("Bo", 50);
    program.spawnWalker("Cy");
    program.change(world -> world.addName(world.spawn(), "Gate"));
    tab.open(program.start(READ_ONLY), "screen=entities");
    assertThat(tab.listed()).hasCount(4);

    tab.filter("with Health");
    tab.assertListed("Ann", "Bo", "Cy");
    tab.filter("without Speed");
    tab.assertListed("Ann", "Bo");
    tab.filter("Health.points < 20");
    tab.assertListed("Ann");
    tab.click("Remove without Speed");
    tab.assertListed("Ann", "Cy");
  }

  @Test
  void aBadConditionGetsAMessageAndCanBeCorrected() {
    program.spawn("Ann", 5);
    program.spawn("Bo", 50);
    tab.open(program.start(READ_ONLY), "screen=entities");
    tab.expectFailedRequests("400");

    tab.filter("Health.points > ten");
    assertThat(tab.find(BUTTON, "Health.points > ten"))
        .hasAccessibleDescription(Pattern.compile("whole number"));
    tab.click("Health.points > ten");
    assertThat(tab.find(COMBOBOX, "Filter")).hasValue("Health.points > ten");
    tab.filter("Health.points > 10");
    tab.assertListed("Bo");
  }

  @Test
  void theListSortsPagesAndFollowsTheWorld() {
    List<Entity> sheep =
        IntStream.range(0, 120)
            .mapToObj(i -> program.spawn("sheep " + i + ".", i * 7 % 120))
            .toList();
    tab.open(program.start(READ_ONLY), "screen=entities");

    tab.click("Health.points");
    assertThat(tab.listed().nth(1)).containsText("sheep 103.");
    tab.click("Health.points");
    assertThat(tab.listed().first()).containsText("sheep 17.");
    tab.click("Next page");
    assertThat(tab.find(NAVIGATION, "Pages")).hasText("51–100 of 120");
    tab.click("Next page");
    assertThat(tab.listed()).hasCount(20);
    assertThat(tab.listed().last()).containsText("sheep 0.");

    program.change(world -> world.addPosition(sheep.get(0), 123.5f, 0));
    assertThat(tab.row("sheep 0.")).containsText("123.5");
  }

  @Test
  void theTreeOpensAndRevealsAnEntity() {
    Entity barn = program.spawn("Barn", 1);
    Entity stall = program.spawn("Stall", 1);
    Entity ann = program.spawn("Ann", 1);
    program.spawn("Stray", 1);
    program.change(
        world -> {
          world.attach(stall, barn);
          world.attach(ann, stall);
        });
    tab.open(program.start(READ_ONLY), "screen=hierarchy&entity=" + id(ann));
    Locator lines = tab.page.getByRole(TREEITEM);
    assertThat(lines).containsText("Barn");

    tab.click("Show in the hierarchy");
    assertThat(tab.find(TREEITEM, id(ann) + " Ann")).hasAttribute("aria-level", "3");
    tab.find(TREEITEM, id(stall) + " Stall").click();
    assertThat(tab.selection()).containsText("Stall");
    tab.press("ArrowLeft");
    assertThat(lines).hasCount(2);
    tab.press("ArrowRight");
    assertThat(lines).containsText(new String[] {"Barn", "Stall", "Ann"});
  }

  @Test
  void theMapColoursByAFieldAndAClickSelectsThePointUnderIt() {
    Entity west = place(-100, 0, Farm.Shade.WHITE);
    place(100, 0, Farm.Shade.WHITE);
    Entity middle = place(0, 0, Farm.Shade.WHITE);
    tab.open(program.start(READ_ONLY), "screen=map&box=-200,200,-1,1");
    Locator map = tab.find(APPLICATION, "Map of Position.x and Position.y");
    Drawing drawing = new Drawing(map, tab.find(LIST, "Legend"));

    tab.find(COMBOBOX, "Colour").selectOption("Coat.shade");
    tab.eventually(() -> assertThat(drawing.pixelsOf("WHITE")).isPositive());
    assertThat(drawing.pixelsOf("BLACK")).isZero();
    program.change(world -> world.addCoat(west, Farm.Shade.BLACK, 0));
    tab.eventually(() -> assertThat(drawing.pixelsOf("BLACK")).isPositive());

    drawing.clickOn("BLACK");
    assertThat(tab.selection()).hasText(id(west));
    map.press("Enter");
    assertThat(tab.selection()).hasText(id(middle));
  }

  @Test
  void theMapSamplesALargeWorldAndShowsAllOfASmallPart() {
    program.change(
        world -> {
          for (int row = 0; row < 200; row++) {
            for (int column = 0; column < 250; column++) {
              world.addPosition(world.spawn(), column, row);
            }
          }
        });
    tab.open(program.start(READ_ONLY), "screen=map");
    assertThat(tab.screen())
        .containsText(Pattern.compile("A sample of [34],\\d{3} of [\\d,]{6} entities"));

    tab.find(APPLICATION, "Map of Position.x and Position.y").focus();
    tab.press("+", "+", "+", "+", "+", "+");
    assertThat(tab.screen().getByText(Pattern.compile("^[1-9][\\d,]+ entities$"))).isVisible();
  }

  private Entity place(float x, float y, Farm.Shade shade) {
    return program.read(
        world -> {
          Entity sheep = world.spawn();
          world.addPosition(sheep, x, y);
          world.addCoat(sheep, shade, 0);
          return sheep;
        });
  }
}
