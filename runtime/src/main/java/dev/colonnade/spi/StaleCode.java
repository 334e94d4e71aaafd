package dev.colonnade.spi;

import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Recognises and refuses code that was generated for another version of a record. */
final class StaleCode {
  private StaleCode() {}

  /** The hash that {@link SchemaSpec#add(Layout, int)} defines. Jars hold it, so it is frozen. */
  static int shapeOf(Layout<?> layout) {
    StringBuilder text = new StringBuilder(layout.name()).append(' ');
    // Generated code is the same with and without CASCADE and TRANSIENT.
    for (int flag = Layout.SINGLETON; flag <= Layout.EXCLUSIVE; flag <<= 1) {
      text.append(layout.is(flag) ? '1' : '0');
    }
    for (Field column : layout.columns()) {
      text.append(' ').append(column.name()).append(':').append(column.kind().name());
    }
    text.append(layout.is(Layout.EVENT) ? " event" : "")
        .append(layout.is(Layout.KEYED) ? " keyed" : "");
    CRC32 hash = new CRC32();
    hash.update(text.toString().getBytes(StandardCharsets.UTF_8));
    return (int) hash.getValue();
  }

  /** The error for the code of {@code source}, which expects something else of a layout. */
  static LinkageError mismatch(String source, Layout<?> layout) {
    String change =
        String.format(
            "%s has changed, and is now the %s %s%s",
            layout.recordClass().getName(), kindOf(layout), layout.name(), layout.columns());
    return error(source, change, null);
  }

  static LinkageError error(String source, String change, @Nullable Throwable cause) {
    return new LinkageError(
        String.format(
            "The code generated for %1$s is out of date: %2$s. Clean and rebuild the module or jar"
                + " that contains %1$s, with colonnade-processor on its processor path.",
            source, change),
        cause);
  }

  private static String kindOf(Layout<?> layout) {
    if (layout.is(Layout.SINGLETON)) {
      return "singleton";
    }
    if (layout.is(Layout.EVENT)) {
      return "event";
    }
    if (layout.is(Layout.RELATION)) {
      return layout.is(Layout.EXCLUSIVE) ? "exclusive relation" : "relation";
    }
    return (layout.isEnableable() ? "enableable " : "")
        + (layout.isShared() ? "shared " : "")
        + (layout.is(Layout.KEYED) ? "keyed " : "")
        + "component";
  }
}
