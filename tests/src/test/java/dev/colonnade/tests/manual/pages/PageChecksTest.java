package dev.colonnade.tests.manual.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shows that the checks of {@link PagesTest} can fail. */
class PageChecksTest {
  @TempDir Path root;

  @BeforeEach
  void writeSource() throws IOException {
    Files.writeString(root.resolve("A.java"), "  // @start region=a\n  a$1();\n\n  // @end\n");
  }

  @Test
  void staleBlockIsReplacedByItsRegionsWithoutTheirIndent() throws IOException {
    assertThat(new Snippets(root).fill("x\n<!-- snippet: a a -->\n```java\nold();\n```\ny"))
        .isEqualTo("x\n<!-- snippet: a a -->\n```java\na$1();\n\na$1();\n```\ny");
  }

  @Test
  void blockWithoutMarkerOrWithUnknownNameIsRefused() throws IOException {
    Snippets snippets = new Snippets(root);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> snippets.fill("```java\nloose();\n```"))
        .withMessageContaining("loose();");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> snippets.fill("<!-- snippet: gone -->\n```java\n```"))
        .withMessageContaining("gone");
  }

  @Test
  void regionNameUsedTwiceIsRefused() throws IOException {
    Files.copy(root.resolve("A.java"), root.resolve("B.java"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Snippets(root))
        .withMessage("B.java repeats region a");
  }

  @Test
  void linksToMissingFilesAndHeadingsAreListed() throws IOException {
    String text =
        "# One `Two`\n[a](A.java) [b](#one-two) [c](#three) [d](d.md) <img src=\"e.png\">";
    assertThat(Links.broken(Files.writeString(root.resolve("page.md"), text)))
        .containsExactly("#three", "d.md", "e.png");
  }
}
