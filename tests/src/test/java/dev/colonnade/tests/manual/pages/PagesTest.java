package dev.colonnade.tests.manual.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds every Markdown page of the repository to its sources. CONTRIBUTING.md shows the markers.
 */
class PagesTest {
  private static final Path ROOT = Path.of("..");
  private static Snippets snippets;

  @BeforeAll
  static void readSources() throws IOException {
    snippets = new Snippets(ROOT);
  }

  static List<Path> pages() throws IOException {
    return Repository.files(ROOT, ".md");
  }

  @ParameterizedTest
  @MethodSource("pages")
  void javaBlocksEqualTheirSources(Path page) throws IOException {
    if (Boolean.getBoolean("manual.rewrite")) {
      Files.writeString(page, snippets.fill(read(page)));
    }
    assertThat(read(page))
        .as("%s, which -Dmanual.rewrite brings up to date", page)
        .isEqualTo(snippets.fill(read(page)));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void relativeLinksLeadSomewhere(Path page) throws IOException {
    assertThat(Links.broken(page)).as("broken links in %s", page).isEmpty();
  }

  private static String read(Path page) throws IOException {
    return Files.readString(page).replace("\r\n", "\n");
  }
}
