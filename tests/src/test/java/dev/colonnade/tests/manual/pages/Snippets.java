package dev.colonnade.tests.manual.pages;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The code that pages may show: marked regions by name, and whole files by path. */
final class Snippets {
  private static final Pattern START = Pattern.compile(" *// @start region=(\\S+)");
  private static final String END = "// @end";
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^(?:<!-- snippet: ([^\\n]+) -->\\n)?( *)```java\\n(.*?)^ *```$");

  private final Map<String, String> code = new HashMap<>();

  Snippets(Path root) throws IOException {
    for (Path file : Repository.files(root, ".java")) {
      List<String> lines = Files.readAllLines(file);
      String path = root.relativize(file).toString().replace('\\', '/');
      code.put(path, String.join("\n", lines).replaceFirst("^package .*\n+", ""));
      readRegions(path, lines);
    }
  }

  /** The page with each Java block filled from the sources that its marker names. */
  String fill(String page) {
    return BLOCK.matcher(page).replaceAll(block -> Matcher.quoteReplacement(fill(block)));
  }

  private String fill(MatchResult block) {
    String names = block.group(1);
    if (names == null) {
      throw new IllegalArgumentException(
          "A Java block has no <!-- snippet: NAME --> line above it:\n" + block.group(3));
    }
    String body = Arrays.stream(names.split(" ", -1)).map(this::named).collect(joining("\n\n"));
    return "<!-- snippet: " + names + " -->\n```java\n" + body + "\n```";
  }

  private String named(String name) {
    if (!code.containsKey(name)) {
      throw new IllegalArgumentException("There is no region or Java file called " + name + ".");
    }
    return code.get(name);
  }

  private void readRegions(String path, List<String> lines) {
    for (int start = 0; start < lines.size(); start++) {
      Matcher marker = START.matcher(lines.get(start));
      if (marker.matches()) {
        List<String> rest = lines.subList(start + 1, lines.size());
        int length = rest.stream().map(String::strip).toList().indexOf(END);
        if (length < 0) {
          throw new IllegalArgumentException(path + " does not end region " + marker.group(1));
        }
        String body = String.join("\n", rest.subList(0, length)).stripTrailing().stripIndent();
        if (code.put(marker.group(1), body) != null) {
          throw new IllegalArgumentException(path + " repeats region " + marker.group(1));
        }
      }
    }
  }
}
