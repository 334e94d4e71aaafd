package dev.colonnade.internal.persist.format;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;

/** The names in one scope of a save, which must be distinct and fit to show in a message. */
final class Names {
  private static final int LONGEST = 1024;

  private final Set<String> seen = new HashSet<>();

  static void write(Encoder out, String name) throws IOException {
    if (name.length() > LONGEST) {
      throw new IllegalStateException(
          "A saved name has at most " + LONGEST + " characters. Shorten " + name + ".");
    }
    out.writeString(name);
  }

  String read(Decoder in) throws IOException {
    String name = in.readString();
    if (name == null
        || name.isEmpty()
        || name.length() > LONGEST
        || name.chars().anyMatch(Character::isISOControl)) {
      throw Format.damaged("a name is empty, too long, or holds a control character");
    }
    if (!seen.add(name)) {
      throw Format.damaged("it lists " + name + " twice");
    }
    return name;
  }
}
