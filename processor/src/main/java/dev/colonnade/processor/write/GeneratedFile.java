package dev.colonnade.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import java.util.Locale;

/** One top-level type, ready to be written. */
public record GeneratedFile(ClassName name, TypeSpec type) {
  /** The source, in ASCII so that it means the same whatever the compiler's encoding. */
  public String text() {
    String source = JavaFile.builder(name.packageName(), type).build().toString();
    StringBuilder ascii = new StringBuilder(source.length());
    for (int i = 0; i < source.length(); i++) {
      char letter = source.charAt(i);
      if (letter < 0x7f) {
        ascii.append(letter);
      } else {
        ascii.append(String.format(Locale.ROOT, "\\u%04x", (int) letter));
      }
    }
    return ascii.toString();
  }
}
