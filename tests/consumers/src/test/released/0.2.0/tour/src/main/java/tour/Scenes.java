// Frozen with release 0.2.0. Never change this file.
package tour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tour.Check.fails;
import static tour.Check.lists;
import static tour.Check.same;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneException;
import dev.colonnade.json.SceneFormat;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tour.data.BaseWorld;
import tour.data.Data.Name;
import tour.data.Data.Score;
import tour.data.NameIndex;

/** The add-on for scenes, and the whole meaning of the frozen scene files. */
final class Scenes {
  private static final String LEVEL =
      """
      boss: Friend(boss/0) Health(30 40) Position(5.0 0.0) Shield(2) !Stunned() Team(green) Chases(1.0)>boss/0 Likes(1 false)>boss/0 Likes(2 true)>boss/1
      boss/0: Frozen() Health(10 40) !Shield(2) Team(green) Likes(5 true)>boss
      boss/1: Friend(boss)
      boss/2: Friend(boss/0)
      boss/3: Position(0.0 1.0) PartOf()>boss
      limits: Sample(false -128 32767 \u00e9 -2147483648 9223372036854775807 NaN -Infinity CALM nobody null Infinity -Infinity 9)
      old: Health(3 100) Sample(false 0 0 o 0 0 -0.0 NaN ANGRY nobody  0.0 0.0 9)
      rebel: Friend(rebel/2) Health(30 40) Shield(2) Team(green) Chases(0.0)>rebel/1 Likes(9 false)>rebel/0 Likes(2 true)>rebel/1 Likes(3 true)>boss
      rebel/0: Frozen() Health(10 40) !Shield(2) Team(green) Likes(5 true)>rebel
      rebel/1: Friend(rebel)
      rebel/2:
      recluse: Friend(recluse/0) Health(30 40) Shield(2) Chases(1.0)>recluse/0
      recluse/0: Frozen() Health(10 40) !Shield(2) Team(green) Likes(5 true)>recluse
      recluse/1: Friend(recluse)
      sample: Account(42 0) Sample(true 1 2 c 5 1000 6.5 0.1 ANGRY boss a "b" \u00fc 11.0 12.0 9)
      shadowed: Position(2.0 3.0)
      treasure: Loot([potion, key] {rare=1, common=9} [ANGRY] [1, 2] Note[text=read me, page=0] Gold[coins=5] PT1M30S)
      """;

  private final GameWorld world = GameWorld.create();
  private final SceneFormat format = Scene.using(new ObjectMapper().registerModule(durations()));
  private final Path file;
  private final Scene[] bases;
  private final Scene level;

  private Scenes(Path folder) throws IOException {
    file = folder.resolve("level.json");
    Scene patch =
        Scene.read(
            world,
            stream("{\"prefabs\": {\"marker\": {\"components\": {\"Position\": {\"x\": 2}}}}}"));
    bases = new Scene[] {Scene.read(world, folder.resolve("monsters.json")), patch};
    level = format.read(world, file, bases);
  }

  static void run(Path folder) throws IOException {
    Scenes scenes = new Scenes(folder);
    scenes.meaning();
    scenes.encodings();
    scenes.prefabs();
    scenes.writing();
    scenes.mistakes();
  }

  private void meaning() {
    same(world.entityCount(), 0);
    world.scoreRef().level(3);
    Map<String, Entity> ids = level.spawn(world);
    same(Census.of(world), LEVEL);
    lists(ids.keySet(), "boss", "crown", "sample");
    same(world.getName(ids.get("boss")), new Name("boss"));
    same(world.getScore(), new Score(100, 3, ids.get("boss")));
  }

  private void encodings() throws IOException {
    String text = Files.readString(file);
    for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
      for (String mark : List.of("", "\uFEFF")) {
        InputStream in = new ByteArrayInputStream((mark + text).getBytes(charset));
        same(censusOf(format.read(world, in, bases).entities()), LEVEL);
      }
    }
  }

  private void prefabs() {
    lists(level.prefabNames(), "slime", "marker", "spot", "king", "beacon", "chest");
    same(
        censusOf(level.prefab("slime").with(new Name("it"))),
        "it: Frozen() Health(10 40) !Shield(2) Team(green)\n");
    same(censusOf(level.prefab("marker").with(new Name("it"))), "it: Position(2.0 0.0)\n");
    same(censusOf(level.prefab("spot").with(new Name("it"))), "it: Velocity(0.0 1.0)\n");
  }

  private void writing() throws IOException {
    same(censusOf(format.read(world, written(out -> format.write(world, out))).entities()), LEVEL);

    NameIndex names = new NameIndex(world);
    EntityList few = Game.listOf(names.firstByText("shadowed"));
    String expected = "shadowed: Position(2.0 3.0)\n";
    same(
        censusOf(format.read(world, written(out -> format.write(world, few, out))).entities()),
        expected);
    same(
        censusOf(Scene.read(world, written(out -> Scene.write(world, few, out))).entities()),
        expected);

    world.destroy(names.firstByText("treasure"));
    GameWorld copy = GameWorld.create();
    Scene.read(copy, written(out -> Scene.write(world, out))).spawn(copy);
    same(Census.of(copy), Census.of(world));
    same(copy.getScore().level(), 3);

    for (InputStream schema :
        List.of(
            written(out -> format.writeSchema(world, out)),
            written(out -> Scene.writeSchema(BaseWorld.create(), out)))) {
      same(new ObjectMapper().readTree(schema).findValue("Health").isObject(), true);
    }
  }

  private void mistakes() {
    String text =
        "{\"entities\": [\n  {\"components\": {\"Postion\": {}}}, {\"extends\": \"nothing\"}]}";
    List<SceneException.Problem> problems =
        fails(SceneException.class, () -> Scene.read(world, stream(text))).problems();
    same(problems.size(), 2);
    SceneException.Problem first = problems.get(0);
    lists(
        List.of(first.file(), first.line(), first.column(), first.path()),
        "<stream>",
        2,
        19,
        "entities[0].components.Postion");
    same(first.message().isEmpty(), false);
  }

  private static String censusOf(EntityPrefab prefab) {
    GameWorld empty = GameWorld.create();
    empty.instantiate(prefab);
    return Census.of(empty);
  }

  private static InputStream stream(String json) {
    return new ByteArrayInputStream(json.getBytes(UTF_8));
  }

  private interface Writer {
    void writeTo(OutputStream out) throws IOException;
  }

  private static InputStream written(Writer writer) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    writer.writeTo(out);
    return new ByteArrayInputStream(out.toByteArray());
  }

  private static SimpleModule durations() {
    return new SimpleModule()
        .addSerializer(Duration.class, ToStringSerializer.instance)
        .addDeserializer(
            Duration.class,
            new JsonDeserializer<Duration>() {
              @Override
              public Duration deserialize(JsonParser in, DeserializationContext context)
                  throws IOException {
                return Duration.parse(in.getText());
              }
            });
  }
}
