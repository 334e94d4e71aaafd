package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.PropertyWriter;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Checks that what was read back is like what was written. {@code equals} alone will not do: arrays
 * and many classes equal only themselves.
 */
final class Likeness {
  private final ObjectMapper mapper;
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(4));

  Likeness(ObjectMapper mapper) {
    this.mapper = mapper;
  }

  void require(@Nullable Object value, @Nullable Object copy) throws IOException {
    if (Objects.deepEquals(value, copy)) {
      return;
    }
    if (value == null || copy == null) {
      throw changed(value, copy);
    }
    if (seen.add(value) && !isAlike(value, copy)) {
      throw changed(value, copy);
    }
  }

  private boolean isAlike(Object value, Object copy) throws IOException {
    if (value instanceof Map<?, ?> map && copy instanceof Map<?, ?> other) {
      if (!map.keySet().equals(other.keySet())) {
        return false;
      }
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        require(entry.getValue(), other.get(entry.getKey()));
      }
      return true;
    }
    if (value instanceof Collection<?> items && copy instanceof Collection<?> others) {
      return areAlike(items, others);
    }
    if (value instanceof Object[] items && copy instanceof Object[] others) {
      return areAlike(Arrays.asList(items), Arrays.asList(others));
    }
    return value.getClass() == copy.getClass() && haveLikeProperties(value, copy);
  }

  private boolean areAlike(Collection<?> items, Collection<?> others) throws IOException {
    if (items.size() != others.size()) {
      return false;
    }
    if (items instanceof Set<?> || others instanceof Set<?>) {
      // Elements that are neither equal nor in order cannot be paired.
      return classesIn(items).equals(classesIn(others));
    }
    Iterator<?> other = others.iterator();
    for (Object item : items) {
      require(item, other.next());
    }
    return true;
  }

  /** If all that was written is equal and yet the objects are not, something was not written. */
  private boolean haveLikeProperties(Object value, Object copy) throws IOException {
    Iterator<PropertyWriter> properties =
        mapper.getSerializerProviderInstance().findValueSerializer(value.getClass()).properties();
    boolean allEqual = true;
    try {
      while (properties.hasNext()) {
        if (properties.next() instanceof BeanPropertyWriter property && !property.isVirtual()) {
          Object written = property.get(value);
          Object read = property.get(copy);
          require(written, read);
          allEqual &= Objects.equals(written, read);
        }
      }
      return !allEqual
          || value.getClass().getMethod("equals", Object.class).getDeclaringClass() == Object.class;
    } catch (Refusal e) {
      throw e;
    } catch (Exception e) {
      throw new JsonMappingException(null, e.toString(), e);
    }
  }

  private static Set<String> classesIn(Collection<?> items) {
    return items.stream()
        .map(item -> item instanceof Collection<?> || item instanceof Map<?, ?> ? "" : nameOf(item))
        .collect(Collectors.toSet());
  }

  private static Refusal changed(@Nullable Object value, @Nullable Object copy) {
    String outcome = nameOf(value).equals(nameOf(copy)) ? "a different value" : nameOf(copy);
    return Refusal.unsupported("Its " + nameOf(value) + " would read back as " + outcome);
  }

  private static String nameOf(@Nullable Object value) {
    return value == null ? "null" : value.getClass().getTypeName();
  }
}
