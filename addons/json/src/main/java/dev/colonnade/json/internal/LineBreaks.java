package dev.colonnade.json.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.PrettyPrinter;
import java.io.IOException;

/** Gives each member of an object or array its own line, unless told to keep it on one. */
public final class LineBreaks implements PrettyPrinter {
  private static final int NEVER = Integer.MAX_VALUE;
  private static final String MARGIN = "\n" + "  ".repeat(Limits.NESTING);

  private int depth;
  private int oneLineFrom = NEVER;

  /** Keeps the object or array that is written next on one line, with all that it holds. */
  public void keepNextOnOneLine() {
    oneLineFrom = Math.min(oneLineFrom, depth + 1);
  }

  @Override
  public void writeStartObject(JsonGenerator out) throws IOException {
    open(out, '{');
  }

  @Override
  public void beforeObjectEntries(JsonGenerator out) throws IOException {
    gap(out, " ", depth);
  }

  @Override
  public void writeObjectFieldValueSeparator(JsonGenerator out) throws IOException {
    out.writeRaw(": ");
  }

  @Override
  public void writeObjectEntrySeparator(JsonGenerator out) throws IOException {
    out.writeRaw(',');
    gap(out, " ", depth);
  }

  @Override
  public void writeEndObject(JsonGenerator out, int entries) throws IOException {
    close(out, entries, " ", '}');
  }

  @Override
  public void writeStartArray(JsonGenerator out) throws IOException {
    open(out, '[');
  }

  @Override
  public void beforeArrayValues(JsonGenerator out) throws IOException {
    gap(out, "", depth);
  }

  @Override
  public void writeArrayValueSeparator(JsonGenerator out) throws IOException {
    writeObjectEntrySeparator(out);
  }

  @Override
  public void writeEndArray(JsonGenerator out, int values) throws IOException {
    close(out, values, "", ']');
  }

  @Override
  public void writeRootValueSeparator(JsonGenerator out) {}

  private void open(JsonGenerator out, char bracket) throws IOException {
    out.writeRaw(bracket);
    depth++;
  }

  private void close(JsonGenerator out, int members, String padding, char bracket)
      throws IOException {
    if (members > 0) {
      gap(out, padding, depth - 1);
    }
    out.writeRaw(bracket);
    if (--depth < oneLineFrom) {
      oneLineFrom = NEVER;
    }
    if (depth == 0) {
      out.writeRaw('\n');
    }
  }

  private void gap(JsonGenerator out, String withinALine, int indents) throws IOException {
    if (depth >= oneLineFrom) {
      out.writeRaw(withinALine);
    } else {
      out.writeRaw(MARGIN, 0, 1 + 2 * indents);
    }
  }
}
