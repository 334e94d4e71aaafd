package dev.colonnade.inspector.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's files, which lie in this jar, and the policy under which they run. */
final class PageFiles {
  private static final String FOLDER = "/dev/colonnade/inspector/page/";
  private static final String INDEX = "index.html";
  private static final Pattern NAME = Pattern.compile("(?!.*\\.\\.)\\w[\\w./-]*\\.(\\w+)");
  private static final Pattern IMPORT_MAP =
      Pattern.compile("<script type=\"importmap\">(.*?)</script>", Pattern.DOTALL);
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "svg", "image/svg+xml");

  private PageFiles() {}

  static Reply get(String path) throws IOException {
    String name = path.isEmpty() ? INDEX : path;
    Matcher form = NAME.matcher(name);
    String type = form.matches() ? TYPES.get(form.group(1)) : null;
    if (type == null) {
      throw missing();
    }
    byte[] bytes = read(name);
    return new Reply(200, Map.of("Content-Type", type), out -> out.write(bytes));
  }

  /** {@return the content security policy} An import map has to be inline, so it goes by hash. */
  static String policy() throws IOException {
    Matcher importMap = IMPORT_MAP.matcher(new String(read(INDEX), UTF_8));
    if (!importMap.find()) {
      throw new IOException("The page has no import map. Use an unchanged jar.");
    }
    // Browsers hash the text as parsed, whatever line ends the file was checked out with.
    String hash = sha256(importMap.group(1).replace("\r\n", "\n"));
    return "default-src 'none'; script-src 'self' 'sha256-"
        + hash
        + "'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none';"
        + " form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";
  }

  private static byte[] read(String name) throws IOException {
    try (InputStream in = PageFiles.class.getResourceAsStream(FOLDER + name)) {
      if (in == null) {
        throw missing();
      }
      return in.readAllBytes();
    }
  }

  private static Refusal missing() {
    return new Refusal(
        404, "The page has no such file. If you shrink the jar, keep all of " + FOLDER + ".");
  }

  private static String sha256(String text) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return Base64.getEncoder().encodeToString(hash);
    } catch (NoSuchAlgorithmException impossible) {
      throw new AssertionError("Every JDK has SHA-256.", impossible);
    }
  }
}
