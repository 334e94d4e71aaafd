package dev.colonnade.inspector.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.ALERT;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.COMBOBOX;
import static com.microsoft.playwright.options.AriaRole.COMPLEMENTARY;
import static com.microsoft.playwright.options.AriaRole.GRID;
import static com.microsoft.playwright.options.AriaRole.GROUP;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.MAIN;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static com.microsoft.playwright.options.AriaRole.ROWHEADER;
import static com.microsoft.playwright.options.AriaRole.STATUS;
import static com.microsoft.playwright.options.AriaRole.TEXTBOX;
import static com.microsoft.playwright.options.AriaRole.TOOLTIP;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.TimeoutError;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import dev.colonnade.Entity;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/** The inspector's page as a user finds things in it: by role and name. */
final class Tab {
  private static final int PATIENCE_MILLIS = 30_000;

  final Page page;
  private final List<String> errors = new ArrayList<>();
  private final List<String> requests = new ArrayList<>();
  private final List<String> expectedFailures = new ArrayList<>();
  private URI address;

  Tab(Page page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MILLIS);
    PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    page.addInitScript(
        "addEventListener('securitypolicyviolation', e => console.error('Violated', e.violatedDirective))");
    page.onPageError(errors::add);
    page.onConsoleMessage(
        message -> {
          if (message.type().equals("error")) {
            errors.add(message.text());
          }
        });
    page.context().onRequest(request -> requests.add(request.url()));
  }

  static String id(Entity entity) {
    return entity.index() + "v" + entity.version();
  }

  void open(URI address, String view) {
    this.address = address;
    page.navigate(address + "#" + view);
    assertThat(connection()).hasText("Live");
  }

  /** Chromium logs every request that fails, even one that the test has provoked. */
  void expectFailedRequests(String... causes) {
    expectedFailures.addAll(List.of(causes));
  }

  void assertNothingWentWrong() {
    assertThat(errors).as("the console's errors").filteredOn(error -> !isExpected(error)).isEmpty();
    assertThat(requests)
        .as("the requests")
        .allMatch(url -> url.startsWith(address.resolve("/").toString()));
  }

  private boolean isExpected(String error) {
    return error.startsWith("Failed to load resource")
        && expectedFailures.stream().anyMatch(error::contains);
  }

  /** Repeats assertions until they pass. */
  void eventually(Runnable assertions) {
    try {
      page.waitForCondition(() -> passes(assertions));
    } catch (TimeoutError late) {
      assertions.run();
    }
  }

  private static boolean passes(Runnable assertions) {
    try {
      assertions.run();
      return true;
    } catch (AssertionError notYet) {
      return false;
    }
  }

  static Locator find(Locator within, AriaRole role, String name) {
    return within.getByRole(role, new Locator.GetByRoleOptions().setName(name).setExact(true));
  }

  Locator find(AriaRole role, String name) {
    return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  void click(String button) {
    find(BUTTON, button).click();
  }

  void goTo(String screen) {
    find(LINK, screen).click();
    assertThat(find(MAIN, screen)).isVisible();
  }

  void press(String... keys) {
    for (String key : keys) {
      page.keyboard().press(key);
    }
  }

  void filter(String term) {
    find(COMBOBOX, "Filter").fill(term);
    press("Enter");
  }

  void pause() {
    click("Pause");
    assertThat(connection()).hasText("Paused");
  }

  Locator connection() {
    return find(STATUS, "Connection");
  }

  Locator alert() {
    return page.getByRole(ALERT);
  }

  Locator screen() {
    return page.getByRole(MAIN);
  }

  Locator details() {
    return find(COMPLEMENTARY, "Selected entity");
  }

  Locator selection() {
    return details().getByRole(HEADING).first();
  }

  /** A field that can be edited. */
  Locator field(String key) {
    return find(TEXTBOX, key);
  }

  /** A field that can only be read. */
  Locator value(String key) {
    return find(GROUP, key);
  }

  void set(String key, String text) {
    field(key).fill(text);
    press("Enter");
  }

  /** The first cells of the table of entities, each a handle and a label. */
  Locator listed() {
    return find(GRID, "Entities").getByRole(ROWHEADER);
  }

  /** The row of a table that has some text. */
  Locator row(String text) {
    return screen().getByRole(ROW).filter(new Locator.FilterOptions().setHasText(text));
  }

  void assertListed(String... labels) {
    assertThat(listed()).hasCount(labels.length);
    assertThat(listed()).containsText(labels);
  }

  /** Gives a chart's tooltip for its latest sample. A chart holds still until it is left. */
  String readLatest(Locator chart) {
    chart.blur();
    chart.press("End");
    return chart.getByRole(TOOLTIP).textContent();
  }
}
