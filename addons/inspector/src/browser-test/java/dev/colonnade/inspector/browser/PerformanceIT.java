package dev.colonnade.inspector.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.APPLICATION;
import static com.microsoft.playwright.options.AriaRole.CELL;
import static com.microsoft.playwright.options.AriaRole.GROUP;
import static com.microsoft.playwright.options.AriaRole.LIST;
import static com.microsoft.playwright.options.AriaRole.NAVIGATION;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.ROWGROUP;
import static com.microsoft.playwright.options.AriaRole.ROWHEADER;
import static com.microsoft.playwright.options.AriaRole.TABLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.colonnade.Entity;
import dev.colonnade.SystemTask;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** Why is my tick slow? */
class PerformanceIT extends InBrowser {
  @Test
  void theSlowSystemFillsTheChartAndTheScheduleShowsOrderAndOverlaps() {
    program.spawnWalker("Ann");
    SystemTask ruminate = SystemTask.of("ruminate", () -> LockSupport.parkNanos(30_000_000));
    tab.open(program.start(READ_ONLY, ruminate), "");
    Locator chart = tab.find(APPLICATION, "Tick time by system");
    Drawing drawing = new Drawing(chart, tab.find(LIST, "Legend"));

    assertThat(tab.find(LIST, "Legend")).containsText("Apply");
    assertThat(tab.find(LIST, "Legend")).containsText("Hooks");
    tab.eventually(
        () ->
            assertThat(drawing.pixelsOf("ruminate"))
                .isGreaterThan(100 + 5 * drawing.pixelsOf("walk")));
    tab.eventually(
        () ->
            assertThat(tab.readLatest(chart)).containsPattern("^Tick [\\d,]+ [\\d.]+ m?sruminate"));

    Locator schedule = tab.find(TABLE, "Schedule");
    assertThat(schedule.getByRole(ROWHEADER))
        .containsText(new String[] {"walk", "grow", "ruminate"});
    Locator overlapping =
        schedule.getByRole(ROWGROUP).filter(new Locator.FilterOptions().setHasText("overlap"));
    assertThat(overlapping.getByRole(ROWHEADER))
        .hasText(new String[] {"Chores.walk", "Chores.grow"});
    tab.page.getByText("Why each stage waits").click();
    assertThat(tab.screen().getByRole(GROUP)).containsText("ruminate");
  }

  @Test
  void trendsFollowEntitiesMemoryAndCommands() {
    program.spawn("Ann", 1);
    tab.open(program.start(READ_ONLY), "");
    assertThat(tab.find(REGION, "Entities trend")).containsText("Alive 1");
    String memory = tab.find(REGION, "Memory trend").textContent();

    program.change(
        world -> {
          for (int i = 0; i < 500; i++) {
            world.addCoat(world.spawn(), Farm.Shade.WHITE, 0);
          }
        });

    assertThat(tab.find(REGION, "Entities trend")).containsText("Alive 501");
    assertThat(tab.find(REGION, "Commands trend")).containsText("Per frame 500");
    assertThat(tab.find(REGION, "Memory trend")).not().hasText(memory);
  }

  @Test
  void tablesSortByRowsOrBytesAndLeadToTheirEntities() {
    program.change(
        world -> {
          for (int i = 0; i < 300; i++) {
            world.addHerd(world.spawn(), 7);
          }
          for (int i = 0; i < 200; i++) {
            Entity heavy = world.spawn();
            world.addPedigree(heavy, i, heavy);
            world.addPosition(heavy, 0, 0);
          }
        });
    tab.open(program.start(READ_ONLY), "screen=tables");
    Locator first = tab.find(TABLE, "Tables").getByRole(ROW).nth(1);

    assertThat(first.getByRole(CELL)).containsText(new String[] {"number=7", "300"});
    tab.click("Bytes");
    assertThat(first.getByRole(CELL)).containsText(new String[] {"Pedigree", "200"});
    first.click();
    assertThat(tab.find(NAVIGATION, "Pages")).hasText("1–50 of 200");
  }
}
