package dev.colonnade.tests.manual.tutorial;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a reader has after a step of the tutorial, and the terminal session that the page shows. */
record Step(String source, String session) {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(java|text)\\n(.*?)^```$");
  private static final Predicate<String> TYPED = Pattern.compile("[adsu]+").asMatchPredicate();

  /** Follows the page, pasting each block where the sentence before it says. */
  static List<Step> follow(Path page) throws IOException {
    String text = Files.readString(page).replace("\r\n", "\n");
    List<Step> steps = new ArrayList<>();
    String source = "";
    int proseStart = 0;
    for (Matcher block = BLOCK.matcher(text); block.find(); proseStart = block.end()) {
      if (block.group(1).equals("java")) {
        String prose = text.substring(proseStart, block.start()).replace('\n', ' ');
        source = paste(source, prose, block.group(2));
      } else {
        steps.add(new Step(source, block.group(2)));
      }
    }
    return steps;
  }

  private static String paste(String source, String prose, String code) {
    if (prose.contains("Start the file")) {
      return code;
    } else if (prose.contains("Add to the declarations")) {
      return source.replace("// New declarations", code + "// New declarations");
    } else if (prose.contains("Add to the set-up")) {
      return source.replace("// New set-up", code + "// New set-up");
    } else if (prose.contains("Replace the `@Schema` line")) {
      return source.replaceFirst("@Schema.*\n", Matcher.quoteReplacement(code));
    } else if (prose.contains("Replace `play`")) {
      return source.substring(0, source.indexOf("static void play")) + code + "}\n";
    }
    throw new IllegalArgumentException("The page does not say where this goes:\n" + code);
  }

  String typed() {
    return session.lines().filter(TYPED).collect(joining("\n"));
  }

  List<String> printed() {
    return session.lines().filter(TYPED.negate()).toList();
  }
}
