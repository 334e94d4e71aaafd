package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.deser.std.NumberDeserializers;
import com.fasterxml.jackson.databind.deser.std.PrimitiveArrayDeserializers;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.type.ArrayType;
import com.fasterxml.jackson.databind.util.ClassUtil;
import java.io.IOException;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads a number, or an array of primitive ones, as a scene's own fields are read. Jackson alone
 * either refuses 5.0 or truncates 5.5, takes 200 for a byte, and takes 1e99 for an infinite float.
 */
final class ExactNumbers extends DelegatingDeserializer {
  private static final long serialVersionUID = 1;

  private static final Map<Class<?>, Function<String, Number>> PARSERS =
      Map.of(
          byte.class, text -> new BigDecimal(text).byteValueExact(),
          short.class, text -> new BigDecimal(text).shortValueExact(),
          int.class, text -> new BigDecimal(text).intValueExact(),
          long.class, text -> new BigDecimal(text).longValueExact(),
          float.class, Float::valueOf,
          double.class, Double::valueOf);

  private ExactNumbers(JsonDeserializer<?> jacksons) {
    super(jacksons);
  }

  @Override
  protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> jacksons) {
    return new ExactNumbers(jacksons);
  }

  @Override
  public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
    if (handledType().isArray()) {
      return in.isExpectedStartArrayToken() ? array(in, context) : super.deserialize(in, context);
    }
    return in.currentToken().isNumeric() ? number(in) : super.deserialize(in, context);
  }

  /** Only an explicit null is wrong for a primitive; one that is left out is zero. */
  @Override
  public @Nullable Object getAbsentValue(DeserializationContext context) {
    return handledType().isPrimitive() ? ClassUtil.defaultValue(handledType()) : null;
  }

  private Number number(JsonParser in) throws IOException {
    Number value = parse(in.getText());
    if (value == null || (Double.isInfinite(value.doubleValue()) && hasDigits(in.getText()))) {
      throw MismatchedInputException.from(in, handledType(), "The number does not fit");
    }
    return value;
  }

  private @Nullable Number parse(String text) {
    Function<String, Number> parser = PARSERS.get(ClassUtil.primitiveType(handledType()));
    try {
      return parser == null ? null : parser.apply(text);
    } catch (ArithmeticException | NumberFormatException e) {
      return null;
    }
  }

  private static boolean hasDigits(String text) {
    return Character.isDigit(text.charAt(text.length() - 1));
  }

  private Object array(JsonParser in, DeserializationContext context) throws IOException {
    Class<?> element = handledType().getComponentType();
    JsonDeserializer<Object> elements =
        context.findRootValueDeserializer(context.constructType(element));
    List<Object> values = new ArrayList<>();
    try {
      while (in.nextToken() != JsonToken.END_ARRAY) {
        values.add(elements.deserialize(in, context));
      }
    } catch (JsonMappingException e) {
      throw JsonMappingException.wrapWithPath(e, values, values.size());
    }
    Object array = Array.newInstance(element, values.size());
    for (int i = 0; i < values.size(); i++) {
      Array.set(array, i, values.get(i));
    }
    return array;
  }

  /** Wraps Jackson's own deserializers, and leaves a user's alone. */
  static final class Modifier extends BeanDeserializerModifier {
    private static final long serialVersionUID = 1;

    @Override
    public JsonDeserializer<?> modifyDeserializer(
        DeserializationConfig config, BeanDescription bean, JsonDeserializer<?> found) {
      Class<?> primitive = ClassUtil.primitiveType(bean.getBeanClass());
      boolean jacksons = found.getClass().getEnclosingClass() == NumberDeserializers.class;
      return jacksons && primitive != null && PARSERS.containsKey(primitive)
          ? new ExactNumbers(found)
          : found;
    }

    @Override
    public JsonDeserializer<?> modifyArrayDeserializer(
        DeserializationConfig config,
        ArrayType type,
        BeanDescription bean,
        JsonDeserializer<?> found) {
      return found instanceof PrimitiveArrayDeserializers<?>
              && PARSERS.containsKey(type.getContentType().getRawClass())
          ? new ExactNumbers(found)
          : found;
    }
  }
}
