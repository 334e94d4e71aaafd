package dev.colonnade.json.read;

import static dev.colonnade.json.read.Scenes.bytes;
import static dev.colonnade.json.read.Scenes.withComponents;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.World;
import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Types that release 0.1.0 compiled know their columns, but not the records nested in them. */
class ReleasedTypesTest {
  private static final Path TOUR =
      Path.of("../../tests/consumers/src/test/released/0.1.0/tour.jar");

  private URLClassLoader tour;

  @BeforeEach
  void open() throws IOException {
    tour = new URLClassLoader(new URL[] {TOUR.toUri().toURL()}, World.class.getClassLoader());
  }

  @AfterEach
  void close() throws IOException {
    tour.close();
  }

  @Test
  void nestedObjectsGiveTheSameValuesAsColumns() throws Exception {
    String nested =
        "'Sample': {'at': {'x': 1, 'y': 2}}, 'Wide': {'left': {'a': {'b': {'c': 7}, 'cD': 8}}}";
    String columns = "'Sample': {'atX': 1, 'atY': 2}, 'Wide': {'leftABC': 7, 'leftACD': 8}";

    assertThat(rewritten(withComponents(nested)))
        .contains("\"atX\": 1.0, \"atY\": 2.0", "\"leftABC\": 7", "\"leftACD\": 8")
        .isEqualTo(rewritten(withComponents(columns)));
  }

  @Test
  void whatIsWrittenReadsBack() throws Exception {
    String written =
        rewritten(withComponents("'Sample': {'letter': 'x', 'id': '" + new UUID(1, 2) + "'}"));

    assertThat(rewritten(written)).isEqualTo(written).contains("0001-0000-000000000002");
  }

  @Test
  void aWrongNameInANestedObjectGetsAHint() {
    assertThatExceptionOfType(SceneException.class)
        .isThrownBy(() -> rewritten(withComponents("'Sample': {'at': {'z': 1}}")))
        .withMessageContaining("Unknown field \"z\". The choices are \"x\", \"y\".");
  }

  private String rewritten(String text) throws Exception {
    Method create = tour.loadClass("tour.GameWorld").getMethod("create");
    create.setAccessible(true);
    World world = (World) create.invoke(null);
    Scene.read(world, new ByteArrayInputStream(bytes(text))).spawn(world);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Scene.write(world, out);
    return out.toString(UTF_8);
  }
}
