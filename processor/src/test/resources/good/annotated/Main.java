import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.*;
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

/** Generated signatures have the type-use annotations of the fields. */
public class Main {
  @Target(ElementType.TYPE_USE) @Retention(RetentionPolicy.RUNTIME) @interface A {}
  @Target(ElementType.TYPE_USE) @Retention(RetentionPolicy.RUNTIME) @interface B {}
  @Target(ElementType.TYPE_USE) @Retention(RetentionPolicy.RUNTIME)
  @interface Rich { String text(); float most(); Class<?> type(); }

  enum Mood { CALM }
  class Outer<T> { class Inner {} }
  class Plain { class Inner {} }
  record Box<T>(@A T value, List<T> others) {}

  @Component record Label(
      @A String text,
      @A int size,
      @A Mood mood,
      @A Entity owner,
      Map.@A Entry<@B String, ? extends @A Number> entry,
      @A String @B [] @A [] grid,
      @A Outer<@B String>.@B Inner inner,
      @A Plain.@B Inner plain,
      @Rich(most = 1e16f, text = "a\u2028$L*/\"", type = int[].class) String rich) {}
  @Component record Boxed(@B Box<@B String> box) {}
  @Schema({Label.class, Boxed.class}) interface Game {}

  public void run() throws ReflectiveOperationException {
    RecordComponent[] fields = Label.class.getRecordComponents();
    for (int i = 0; i < fields.length; i++) {
      String name = fields[i].getName();
      String declared = fields[i].getAnnotatedType().toString();
      assertThat(declared).contains("@");
      assertThat(result(LabelView.class, name)).hasToString(declared);
      assertThat(parameter(LabelRef.class, name, 0)).hasToString(declared);
      assertThat(parameter(GameChanges.class, "addLabel", i + 1)).hasToString(declared);
    }

    AnnotatedArrayType texts = (AnnotatedArrayType) result(LabelColumns.class, "text");
    assertThat(texts.getAnnotations()).isEmpty();
    assertThat(texts.getAnnotatedGenericComponentType().getAnnotation(A.class)).isNotNull();
    assertThat(result(LabelColumns.class, "mood")).hasToString("int[]");

    assertThat(result(BoxedView.class, "box").getAnnotation(B.class)).isNotNull();
    assertThat(result(BoxedView.class, "boxValue").getAnnotations()).hasSize(2);
    assertThat(result(BoxedView.class, "boxOthers").toString()).contains("B() java.lang.String>");
  }

  private static AnnotatedType result(Class<?> type, String method) throws NoSuchMethodException {
    return type.getMethod(method).getAnnotatedReturnType();
  }

  private static AnnotatedType parameter(Class<?> type, String method, int position) {
    return Arrays.stream(type.getDeclaredMethods())
        .filter(each -> each.getName().equals(method))
        .findFirst()
        .orElseThrow()
        .getAnnotatedParameterTypes()[position];
  }
}
