package dev.colonnade.inspector.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.colonnade.inspector.Inspector;
import java.net.URI;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectionIT extends InBrowser {
  @Test
  void aWorldThatIsNotServedSaysSoUntilItIsAgain() {
    program.spawn("Ann", 1);
    tab.open(program.start(READ_ONLY), "screen=entities");
    tab.assertListed("Ann");
    tab.expectFailedRequests("503");

    program.hang();
    assertThat(tab.alert()).containsText("The world is not being served.");
    tab.assertListed("Ann");

    program.spawn("Bo", 1);
    program.proceed();
    tab.assertListed("Ann", "Bo");
    assertThat(tab.alert()).hasCount(0);
  }

  @Test
  void thePageReconnectsToARestartThatRemembersItsAddress(@TempDir Path directory) {
    UnaryOperator<Inspector.Builder> remembering =
        builder -> builder.rememberAddress(directory.resolve("address"));
    program.spawn("Ann", 1);
    tab.open(program.start(remembering), "screen=entities");
    tab.assertListed("Ann");
    stop();

    try (Program restarted = new Program()) {
      restarted.spawn("Bo", 1);
      restarted.start(remembering);

      tab.assertListed("Bo");
      assertThat(tab.connection()).hasText("Live");
      assertThat(tab.alert()).hasCount(0);
    }
  }

  @Test
  void aRestartWithAnotherTokenSaysThatTheAddressIsOld() {
    URI address = program.start(READ_ONLY);
    tab.open(address, "");
    stop();
    tab.expectFailedRequests("403");

    try (Program restarted = new Program()) {
      restarted.start(builder -> builder.port(address.getPort()));

      assertThat(tab.alert()).containsText("This address belongs to another run.");
    }
  }

  private void stop() {
    tab.expectFailedRequests("net::ERR_", "503");
    program.close();
    assertThat(tab.alert()).containsText("The program has stopped.");
  }
}
