package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.json.internal.PlainJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads and writes the values of reference fields by their declared types. Any thread may. */
public final class ReferenceFields {
  /** What to do about a field whose values cannot pass through JSON. */
  static final String REMEDY =
      "Teach the type to an ObjectMapper and pass that to Scene.using, or mark the field @Transient"
          + " and leave it out of scenes";

  private record Binding(JavaType type, ObjectReader reader, ObjectWriter writer) {}

  private final ObjectMapper mapper;
  private final Map<DynamicField, Binding> bindings = new ConcurrentHashMap<>();

  /** Works on a copy of the user's mapper. */
  public ReferenceFields(ObjectMapper user) {
    mapper = StrictMapper.copyOf(user);
  }

  /** The mapper that reads and writes the values, which must not be reconfigured. */
  public ObjectMapper mapper() {
    return mapper;
  }

  /** The field's declared type, with the type arguments of the records around it filled in. */
  public JavaType typeOf(DynamicField field) {
    return bindingOf(field).type();
  }

  /**
   * Reads one value. Whether that is right or wrong, the parser's next token is the one after it.
   *
   * @throws JsonMappingException if the value is wrong. It has the location, the path within the
   *     value, and an original message for whoever typed the file. Any other exception is the
   *     parser's own, after which it cannot go on.
   */
  public @Nullable Object read(DynamicField field, JsonParser atItsFirstToken) throws IOException {
    ValueParser value = new ValueParser(atItsFirstToken, mapper);
    try {
      return bindingOf(field).reader().readValue(value);
    } catch (IOException | RuntimeException e) {
      throw new Mistakes(mapper, field, value).explain(e);
    } finally {
      value.skipRest();
    }
  }

  /**
   * Writes one value, once it has been seen to read back.
   *
   * @throws JsonMappingException if it would not, with the reason and the remedy as its original
   *     message. Nothing is then written.
   */
  public void write(DynamicField field, @Nullable Object value, JsonGenerator out)
      throws IOException {
    if (value == null) {
      out.writeNull();
      return;
    }
    JsonNode tree;
    try {
      tree = StableTree.of(value, bindingOf(field).writer(), mapper);
      requireReadable(field, value, tree);
    } catch (IOException | RuntimeException e) {
      throw JsonMappingException.from(out, Mistakes.withRemedy(e), e);
    }
    PlainJson.copy(tree, out);
  }

  private void requireReadable(DynamicField field, Object value, JsonNode tree) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try (JsonGenerator out = PlainJson.FACTORY.createGenerator(text)) {
      PlainJson.copy(tree, out);
    }
    Object copy;
    try (JsonParser in = PlainJson.FACTORY.createParser(text.toByteArray())) {
      in.nextToken();
      copy = read(field, in);
    } catch (JsonProcessingException e) {
      throw Mistakes.unreadable(e);
    }
    new Likeness(mapper).require(value, copy);
  }

  private Binding bindingOf(DynamicField field) {
    return bindings.computeIfAbsent(
        field,
        absent -> {
          JavaType type = DeclaredTypes.of(absent, mapper.getTypeFactory());
          return new Binding(type, mapper.readerFor(type), mapper.writerFor(type));
        });
  }
}
