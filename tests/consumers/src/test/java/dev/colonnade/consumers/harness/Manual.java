package dev.colonnade.consumers.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts snippets out of the docs, so that what users copy is what the tests build. */
public final class Manual {
  private Manual() {}

  /** The first block of a language on a page. */
  public static String snippet(String page, String language) throws IOException {
    return snippet(page, "", language);
  }

  /** The first block of a language after a heading. */
  public static String snippet(String page, String heading, String language) throws IOException {
    Matcher block =
        Pattern.compile(
                Pattern.quote(heading) + ".*?```" + language + "\\R(.*?)```", Pattern.DOTALL)
            .matcher(Files.readString(Places.ROOT.resolve(page)));
    assertThat(block.find()).as("%s has a block of %s", page, language).isTrue();
    return block.group(1);
  }
}
