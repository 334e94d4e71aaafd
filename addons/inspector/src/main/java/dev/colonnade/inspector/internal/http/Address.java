package dev.colonnade.inspector.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where the page is. Its token is the first segment of every path. */
record Address(int port, String token) {
  static final String HOST = "127.0.0.1";

  private static final int TOKEN_BYTES = 16;
  private static final int MOST_FILE_BYTES = 200;
  private static final Pattern FORM =
      Pattern.compile("http://127\\.0\\.0\\.1:([1-9]\\d{0,4})/([0-9a-f]{32})/");

  static String newToken() {
    byte[] bytes = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** {@return the address in a file, or null if that is missing or empty} */
  static @Nullable Address read(Path file) throws IOException {
    if (!Files.exists(file)) {
      return null;
    }
    if (Files.isRegularFile(file) && Files.size(file) <= MOST_FILE_BYTES) {
      String text = new String(Files.readAllBytes(file), UTF_8).strip();
      Matcher form = FORM.matcher(text);
      if (text.isEmpty()) {
        return null;
      } else if (form.matches() && Integer.parseInt(form.group(1)) <= 0xFFFF) {
        return new Address(Integer.parseInt(form.group(1)), form.group(2));
      }
    }
    throw new IOException(
        file
            + " is not an address as the inspector writes it, in plain ASCII, and was left alone."
            + " Delete it, or give rememberAddress another file.");
  }

  void write(Path file) throws IOException {
    Path folder =
        Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    // A temporary file is readable by its owner alone, and stays so when it is moved.
    Path draft = Files.createTempFile(folder, "inspector", null);
    Files.writeString(draft, uri() + "\n");
    Files.move(draft, file, StandardCopyOption.REPLACE_EXISTING);
  }

  URI uri() {
    return URI.create("http://" + HOST + ":" + port + "/" + token + "/");
  }
}
