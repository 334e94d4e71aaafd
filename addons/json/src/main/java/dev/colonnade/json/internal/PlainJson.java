package dev.colonnade.json.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;

/** The JSON that Colonnade writes: standard, within {@link Limits}, and alike on every JDK. */
public final class PlainJson {
  /** Its generators leave their stream open, and do not pass off a failed write as complete. */
  public static final JsonFactory FACTORY =
      JsonFactory.builder()
          // The JDK's digits for a float changed in release 19.
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .streamWriteConstraints(
              StreamWriteConstraints.builder().maxNestingDepth(Limits.NESTING).build())
          .streamReadConstraints(Limits.OF_PARSERS)
          .build();

  private PlainJson() {}

  /** Writes a tree without a mapper, whose settings could change the text. */
  public static void copy(JsonNode tree, JsonGenerator out) throws IOException {
    try (JsonParser tokens = tree.traverse()) {
      tokens.nextToken();
      out.copyCurrentStructure(tokens);
    }
  }
}
