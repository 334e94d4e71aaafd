package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.jsontype.PolymorphicTypeValidator;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;

/** What a reference value never holds in a scene, whatever the user's mapper allows. */
final class Refusals {
  private static final String CLASS =
      "A scene never names a class. Use an enum, or @JsonTypeInfo(use = NAME) with @JsonSubTypes.";
  private static final String ENTITY =
      "An Entity inside a reference field cannot be translated to an id and back. Use a relation or"
          + " a field of type Entity, or mark the field @Transient and leave it out of scenes.";

  private Refusals() {}

  static void addTo(ObjectMapper mapper) {
    SimpleModule module = new SimpleModule(Refusals.class.getName());
    refuse(module, Class.class, CLASS);
    refuse(module, JavaType.class, CLASS);
    refuse(module, Entity.class, ENTITY);
    refuse(module, EntityList.class, ENTITY);
    mapper.registerModule(module);
    mapper.deactivateDefaultTyping();
    mapper.setPolymorphicTypeValidator(new NoClassNames());
  }

  private static <T> void refuse(SimpleModule module, Class<T> type, String reason) {
    JsonSerializer<T> serializer =
        new JsonSerializer<>() {
          @Override
          public void serialize(T value, JsonGenerator out, SerializerProvider provider)
              throws Refusal {
            throw new Refusal(reason);
          }

          @Override
          public void serializeWithType(
              T value, JsonGenerator out, SerializerProvider provider, TypeSerializer types)
              throws Refusal {
            throw new Refusal(reason);
          }
        };
    module.addSerializer(type, serializer).addKeySerializer(type, serializer);
    module.addDeserializer(
        type,
        new JsonDeserializer<T>() {
          @Override
          public T deserialize(JsonParser in, DeserializationContext context) throws Refusal {
            throw new Refusal(reason);
          }
        });
    module.addKeyDeserializer(
        type,
        new KeyDeserializer() {
          @Override
          public Object deserializeKey(String key, DeserializationContext context) throws Refusal {
            throw new Refusal(reason);
          }
        });
  }

  /** Jackson asks this about a type id that is a class's name, before it loads the class. */
  private static final class NoClassNames extends PolymorphicTypeValidator.Base {
    private static final long serialVersionUID = 1;

    @Override
    public Validity validateSubClassName(MapperConfig<?> config, JavaType base, String name)
        throws Refusal {
      throw new Refusal(CLASS);
    }
  }
}
