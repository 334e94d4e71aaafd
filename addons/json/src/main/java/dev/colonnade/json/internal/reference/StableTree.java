package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.colonnade.json.internal.Limits;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Turns a value into JSON that is the same in every run, by sorting each set and map that has no
 * order of its own. It watches Jackson write to learn where those are.
 */
final class StableTree extends JsonGeneratorDelegate {
  private static final List<Class<?>> ORDERED =
      List.of(
          LinkedHashSet.class,
          LinkedHashMap.class,
          SortedSet.class,
          SortedMap.class,
          EnumSet.class,
          EnumMap.class);

  private record Element(JsonNode node, String text) {
    static final Comparator<Element> ORDER =
        Comparator.comparingDouble((Element element) -> element.node().doubleValue())
            .thenComparing(Element::text);
  }

  /** The latest first, so that sorting one moves none of the rest. */
  private final Deque<JsonPointer> unordered = new ArrayDeque<>();

  private StableTree(TokenBuffer tokens) {
    super(tokens, false);
  }

  static JsonNode of(Object value, ObjectWriter writer, ObjectMapper mapper) throws IOException {
    TokenBuffer tokens = new TokenBuffer(mapper, false);
    StableTree watcher = new StableTree(tokens);
    writer.writeValue(watcher, value);
    try (JsonParser written = tokens.asParser()) {
      JsonNode tree = mapper.reader().readValue(written, JsonNode.class);
      watcher.unordered.forEach(place -> sort(tree.at(place)));
      return tree;
    }
  }

  /** The buffer can, but the file is text: a UUID would end up in it as Base64. */
  @Override
  public boolean canWriteBinaryNatively() {
    return false;
  }

  @Override
  public void writeStartArray(@Nullable Object value) throws IOException {
    super.writeStartArray(value);
    opened(value);
  }

  @Override
  public void writeStartArray(@Nullable Object value, int size) throws IOException {
    super.writeStartArray(value, size);
    opened(value);
  }

  @Override
  public void writeStartObject(@Nullable Object value) throws IOException {
    super.writeStartObject(value);
    opened(value);
  }

  @Override
  public void writeStartObject(@Nullable Object value, int size) throws IOException {
    super.writeStartObject(value, size);
    opened(value);
  }

  private void opened(@Nullable Object value) throws Refusal {
    if (getOutputContext().getNestingDepth() > Limits.NESTING) {
      throw Refusal.unsupported("It holds itself, or nests more than " + Limits.NESTING + " deep");
    }
    if ((value instanceof Set<?> || value instanceof Map<?, ?>)
        && ORDERED.stream().noneMatch(type -> type.isInstance(value))) {
      unordered.push(getOutputContext().pathAsPointer());
    }
  }

  private static void sort(JsonNode node) {
    if (node instanceof ArrayNode array) {
      List<JsonNode> sorted =
          array
              .valueStream()
              .map(element -> new Element(element, element.toString()))
              .sorted(Element.ORDER)
              .map(Element::node)
              .toList();
      array.removeAll().addAll(sorted);
    } else if (node instanceof ObjectNode object) {
      Map<String, JsonNode> sorted = new TreeMap<>();
      object.forEachEntry(sorted::put);
      object.removeAll().setAll(sorted);
    }
  }
}
