package dev.colonnade.json.read;

import static dev.colonnade.json.read.Scenes.bytes;
import static dev.colonnade.json.read.Scenes.withComponents;

import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Scenes past the limits. As a program, it prints what reading each gives. */
enum Excess {
  OVERSIZED_FILE("at most 256 MB") {
    @Override
    Scene read() throws IOException {
      try (RandomAccessFile file = new RandomAccessFile("oversized.json", "rw")) {
        file.setLength((256 << 20) + 1);
      }
      return Scene.read(DungeonWorld.create(), Path.of("oversized.json"));
    }
  },
  ENDLESS_STREAM("at most 256 MB") {
    @Override
    Scene read() throws IOException {
      return repeating("{'entities': [", "{'components': {'Label': {'text': 'a'}}},", 1L << 40);
    }
  },
  MILLIONS_OF_ENTITIES("at most 2,000,000 entities") {
    @Override
    Scene read() throws IOException {
      return repeating("{'entities': [{'children': [", "{'id':'a'},{},", 1_500_000);
    }
  },
  DEEP_CHILDREN("may nest 200 deep") {
    @Override
    Scene read() throws IOException {
      return repeating("{'entities': [", "{'children': [", 100_000);
    }
  },
  DEEP_VALUE("may nest 200 deep") {
    @Override
    Scene read() throws IOException {
      return repeating("{'entities': [{'components': {'Loot': {'drops': ", "[", 5_000_000);
    }
  },
  LONG_NUMBER("a number 1,000") {
    @Override
    Scene read() throws IOException {
      return repeating("{'singletons': {'Score': {'points': ", "9", 70_000_000);
    }
  },
  LONG_KEY("a key 50,000") {
    @Override
    Scene read() throws IOException {
      return repeating("{'", "k", 70_000_000);
    }
  },
  LONG_STRING("A string may have 4,000,000 characters") {
    @Override
    Scene read() throws IOException {
      return repeating("{'entities': [{'id': '", "s", 70_000_000);
    }
  },
  HUGE_EXPONENT("a whole number") {
    @Override
    Scene read() throws IOException {
      return Scenes.read(withComponents("'Chest': {'coins': {'gold': 1e999999999}}"));
    }
  },
  DOUBLING_PREFABS("2,000,000 entities") {
    @Override
    Scene read() throws IOException {
      return doubling("", 80, "{'extends': 'p80'}");
    }
  },
  DOUBLING_VALUES("50,000,000 values") {
    @Override
    Scene read() throws IOException {
      return doubling(
          "'components': {'Numbers': {}, 'Body': {}, 'Ai': {}, 'Health': {}, 'Position': {},"
              + " 'Chest': {}}",
          17,
          "{'extends': 'p17'},".repeat(15));
    }
  },
  ORDINARY_LINES_OF_TOO_MANY_ENTITIES("2,000,000 entities") {
    @Override
    Scene read() throws IOException {
      return repeating(
          "{'prefabs': {'pair': {'children': [{}]}}, 'entities': [{},",
          "{'extends': 'pair'},",
          1_000_000,
          "]}");
    }
  },
  ONE_ROOT_OF_TOO_MANY_ENTITIES_BEFORE_ITS_PREFAB("2,000,000 entities") {
    @Override
    Scene read() throws IOException {
      return repeating(
          "{'entities': [{'children': [",
          "{'extends': 'four'},",
          500_000,
          "]}], 'prefabs': {'four': {'children': [{}, {}, {}]}}}");
    }
  },
  ORDINARY_LINES_OF_TOO_MANY_VALUES("50,000,000 values") {
    @Override
    Scene read() throws IOException {
      // Each line is 51 values: 27 inherited, its "extends", and 23 of its own.
      return repeating(
          "{'prefabs': {'a': {'components': {'Numbers': {}, 'Body': {}, 'Ai': {}, 'Health': {},"
              + " 'Position': {}, 'Chest': {}, 'Hostile': {}}}}, 'entities': [",
          "{'extends':'a','components':{'Numbers':{},'Body':{},'Ai':{},'Health':{},'Chest':{}}},",
          990_000,
          "]}");
    }
  },
  ORDINARY_LINES_BEFORE_A_LONG_STRING("A string may have 4,000,000 characters") {
    @Override
    Scene read() throws IOException {
      String label = "{'components': {'Label': {'text': '" + "s".repeat(4_000_001) + "'}}}";
      return repeating("{'entities': [", LINE, 800_000, label + "]}");
    }
  },
  ORDINARY_LINES_BEFORE_A_LONG_CHAIN("at most 100 prefabs") {
    @Override
    Scene read() throws IOException {
      return repeating("{'entities': [", LINE, 800_000, "], 'prefabs': " + chain(101) + "}");
    }
  },
  LONG_CHAIN("at most 100 prefabs") {
    @Override
    Scene read() throws IOException {
      return Scenes.read("{'prefabs': " + chain(20_000) + "}");
    }
  };

  private static final String LINE = "{'components': {'Position': {'x': 1, 'y': 2}}},";

  final String refusal;

  Excess(String refusal) {
    this.refusal = refusal;
  }

  abstract Scene read() throws IOException;

  public static void main(String[] arguments) throws IOException {
    for (Excess excess : values()) {
      try {
        System.out.println(excess.read().entities().size() + " entities");
      } catch (SceneException e) {
        System.out.println(e.getMessage());
      }
    }
  }

  private static String chain(int length) {
    StringBuilder text = new StringBuilder("{");
    IntStream.range(0, length)
        .forEach(i -> text.append("'p%d': {'extends': 'p%d'},".formatted(i, i + 1)));
    return text + "'p" + length + "': {}}";
  }

  private static Scene doubling(String first, int times, String entities) throws IOException {
    StringBuilder text = new StringBuilder("{'prefabs': {'p0': {" + first + "},");
    for (int i = 0; i < times; i++) {
      text.append(
          "'p%d': {'extends': 'p%d', 'children': [{'extends': 'p%2$d'}]},".formatted(i + 1, i));
    }
    return Scenes.read(text + "}, 'entities': [" + entities + "]}");
  }

  private static Scene repeating(String start, String part, long times) throws IOException {
    return repeating(start, part, times, "");
  }

  private static Scene repeating(String start, String part, long times, String end)
      throws IOException {
    int perBlock = 10_000;
    byte[] block = bytes(part.repeat(perBlock));
    InputStream in =
        new InputStream() {
          private long blocksLeft = times / perBlock;
          private ByteArrayInputStream current = new ByteArrayInputStream(bytes(start));

          @Override
          public int read() {
            return next().read();
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            return next().read(into, offset, length);
          }

          private ByteArrayInputStream next() {
            if (current.available() == 0 && blocksLeft-- > 0) {
              current = new ByteArrayInputStream(block);
            }
            return current;
          }
        };
    return Scene.read(
        DungeonWorld.create(), new SequenceInputStream(in, new ByteArrayInputStream(bytes(end))));
  }
}
