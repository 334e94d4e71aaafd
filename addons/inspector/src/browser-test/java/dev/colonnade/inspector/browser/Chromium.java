package dev.colonnade.inspector.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.junit.Options;
import com.microsoft.playwright.junit.OptionsFactory;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Drives the Chromium that is installed, so that Playwright downloads no browser. */
public final class Chromium implements OptionsFactory {
  @Override
  public Options getOptions() {
    return new Options()
        .setPlaywrightCreateOptions(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))
        .setLaunchOptions(
            new BrowserType.LaunchOptions()
                .setExecutablePath(find())
                .setArgs(
                    List.of(
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync")))
        .setContextOptions(new Browser.NewContextOptions().setViewportSize(1366, 768));
  }

  private static Path find() {
    String given = System.getProperty("chromium");
    if (given != null) {
      return Path.of(given);
    }
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv("PATH"))
        .map(directory -> Path.of(directory, "chromium"))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "There is no chromium on the PATH. Install it, or pass -Dchromium=FILE."));
  }
}
