package dev.colonnade.inspector.browser;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.junit.UsePlaywright;
import dev.colonnade.inspector.Inspector;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a program and a tab, and fails it on an error or a request to another origin. */
@UsePlaywright(Chromium.class)
abstract class InBrowser {
  static final UnaryOperator<Inspector.Builder> READ_ONLY = builder -> builder;
  static final UnaryOperator<Inspector.Builder> ALL_ALLOWED =
      builder -> builder.allowEdits().allowRewind(64L << 20);

  @AutoClose final Program program = new Program();
  Tab tab;

  @BeforeEach
  void openTab(Page page) {
    tab = new Tab(page);
  }

  @AfterEach
  void closeTab() {
    tab.page.close();
    tab.assertNothingWentWrong();
  }
}
