package dev.colonnade.json.read;

import static dev.colonnade.json.read.Scenes.bytes;
import static dev.colonnade.json.read.Scenes.withComponents;

import dev.colonnade.json.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scenes past the limits. */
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
  STREAM_OF_GIGABYTES("at most 256 MB") {
    @Override
    Scene read() throws IOException {
      return repeating("{'entities': [", "{'components': {'Label': {'text': 'a'}}},", 100_000_000);
    }
  },
  MILLIONS_OF_ENTITIES("at most 2,000,000 entities") {
    @Override
    Scene read() throws IOException {
      return repeating("{'entities': [{'children': [", "{'id':'a'},{},", 1_010_000);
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
      return repeating("{'singletons': {'Score': {'points': ", "9", 40_000_000);
    }
  },
  LONG_KEY("a key 50,000") {
    @Override
    Scene read() throws IOException {
      return repeating("{'", "k", 40_000_000);
    }
  },
  LONG_STRING("A string may have 4,000,000 characters") {
    @Override
    Scene read() throws IOException {
      return repeating("{'entities': [{'id': '", "s", 40_000_000);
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
      // Each line is 94 values: 84 inherited, its "extends", and the 9 of its own that tip it over.
      return repeating(
          "{'prefabs': {'a': {'components': {'Numbers': {}, 'Body': {}, 'Ai': {}, 'Health': {},"
              + " 'Position': {}, 'Chest': {}, 'Hostile': {}}}, 'b': {'extends': 'a', 'children':"
              + " [{'extends': 'a'}, {'extends': 'a'}]}}, 'entities': [",
          "{'extends':'b','components':{'Numbers':{}}},",
          540_000,
          "]}");
    }
  },
  ORDINARY_LINES_BEFORE_A_LONG_STRING("A string may have 4,000,000 characters") {
    @Override
    Scene read() throws IOException {
      return readAll(
          once("{'entities': ["),
          repeated(LINE, 400_000),
          once("{'components': {'Label': {'text': 's"),
          repeated("s", 4_000_000),
          once("'}}}]}"));
    }
  },
  ORDINARY_LINES_BEFORE_A_LONG_CHAIN("at most 100 prefabs") {
    @Override
    Scene read() throws IOException {
      return repeating("{'entities': [", LINE, 400_000, "], 'prefabs': " + chain(101) + "}");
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
    return readAll(once(start), repeated(part, times), once(end));
  }

  private static Scene readAll(InputStream... parts) throws IOException {
    return Scene.read(DungeonWorld.create(), joined(List.of(parts)));
  }

  private static InputStream once(String text) {
    return new ByteArrayInputStream(bytes(text));
  }

  private static InputStream repeated(String part, long times) {
    int perBlock = 10_000;
    byte[] block = bytes(part.repeat(perBlock));
    return joined(
        Stream.generate(() -> new ByteArrayInputStream(block)).limit(times / perBlock).toList());
  }

  private static InputStream joined(List<? extends InputStream> parts) {
    return new SequenceInputStream(Collections.enumeration(parts));
  }
}
