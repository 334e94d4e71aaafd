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
  private record Binding(
      JavaType type, ObjectReader reader, ObjectWriter writer, boolean readsNull) {}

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

  /** Whether JSON's null gives null, and not an empty {@code Optional} or the like. */
  public boolean readsNull(DynamicField field) {
    return bindingOf(field).readsNull();
  }

  /**
   * Reads one value.
   *
   * @throws JsonMappingException if it is wrong, with an original message for whoever typed it. The
   *     parser is left at the mistake.
   */
  public @Nullable Object read(DynamicField field, JsonParser atItsFirstToken) throws IOException {
    // A user's deserializer may ask the parser for a tree or a nested value.
    atItsFirstToken.setCodec(mapper);
    try {
      return bindingOf(field).reader().readValue(atItsFirstToken);
    } catch (IOException | RuntimeException e) {
      throw new Mistakes(mapper).explain(e, field);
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
    } catch (Refusal e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw Refusal.unsupported("Jackson cannot write it and read it back", e);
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
    }
    new Likeness(mapper).require(value, copy);
  }

  private Binding bindingOf(DynamicField field) {
    return bindings.computeIfAbsent(
        field,
        absent -> {
          JavaType type = DeclaredTypes.of(absent, mapper.getTypeFactory());
          ObjectReader reader = mapper.readerFor(type);
          return new Binding(type, reader, mapper.writerFor(type), readsNull(reader));
        });
  }

  private static boolean readsNull(ObjectReader reader) {
    try {
      return reader.readValue("null") == null;
    } catch (JsonProcessingException | RuntimeException unreadable) {
      return false;
    }
  }
}
