package dev.colonnade.tests.manual.pages;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks a page's links to files and headings of the same checkout. */
final class Links {
  private static final Pattern RELATIVE =
      Pattern.compile("(?:]\\(|src=\")(?!\\w+:)([^)\"#]*)(?:#([^)\"]+))?[)\"]");

  private Links() {}

  static List<String> broken(Path page) throws IOException {
    List<String> broken = new ArrayList<>();
    for (Matcher link = RELATIVE.matcher(prose(page)); link.find(); ) {
      Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
      String anchor = link.group(2);
      if (!Files.exists(target)) {
        broken.add(link.group(1));
      } else if (anchor != null && !anchors(target).contains(anchor)) {
        broken.add(link.group(1) + "#" + anchor);
      }
    }
    return broken;
  }

  private static List<String> anchors(Path page) throws IOException {
    return prose(page)
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(line -> line.toLowerCase(Locale.ROOT).replaceAll("[^\\w -]", "").strip())
        .map(heading -> heading.replace(' ', '-'))
        .toList();
  }

  private static String prose(Path page) throws IOException {
    return Files.readString(page).replaceAll("(?s)```.*?```", "");
  }
}
