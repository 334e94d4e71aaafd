package dev.colonnade.json.read;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

/** Seeded damage to the sample, held to what {@link SceneFuzzer} demands. */
class MutatedScenesTest {
  private static final int RUNS = Integer.getInteger("fuzz.runs", 1_000);

  private final Random random = new Random(Integer.getInteger("fuzz.seed", 1));
  private final ObjectMapper mapper = new ObjectMapper();

  @Test
  void damagedBytesAreRefusedOrSpawn() throws Exception {
    String sample = Scenes.sample();
    assertBothOutcomes(
        () -> {
          byte[] file = sample.getBytes(random.nextInt(4) == 0 ? UTF_16 : UTF_8);
          for (int left = random.nextInt(3); left >= 0; left--) {
            // The first bytes decide the encoding.
            int at = random.nextInt(random.nextInt(10) == 0 ? 4 : file.length);
            file[at] = random.nextBoolean() ? (byte) random.nextInt() : file[at / 2];
          }
          return random.nextInt(10) == 0 ? Arrays.copyOf(file, random.nextInt(file.length)) : file;
        });
  }

  @Test
  void partsMovedAboutAreRefusedOrSpawn() throws Exception {
    JsonNode sample = mapper.readTree(Scenes.sample());
    assertBothOutcomes(
        () -> {
          JsonNode scene = sample.deepCopy();
          for (int left = random.nextInt(4); left >= 0; left--) {
            transplant(sample, scene);
          }
          return mapper.writeValueAsBytes(scene);
        });
  }

  /** Copies a part to a place that has the same key, or sometimes to any place. */
  private void transplant(JsonNode sample, JsonNode scene) {
    Map.Entry<String, JsonNode> donor = pick(membersOf(sample));
    List<JsonNode> hosts = new ArrayList<>();
    boolean anywhere = random.nextInt(4) == 0;
    for (Map.Entry<String, JsonNode> member : membersOf(scene)) {
      boolean fits = anywhere || kindOf(member.getKey()).equals(kindOf(donor.getKey()));
      if (fits && member.getValue().isContainerNode()) {
        hosts.add(member.getValue());
      }
    }
    if (!hosts.isEmpty() && !donor.getValue().isEmpty()) {
      graft(donor.getValue(), pick(hosts));
    }
  }

  private void graft(JsonNode donor, JsonNode host) {
    Map.Entry<String, JsonNode> part = pick(childrenOf("", donor));
    JsonNode value = random.nextInt(8) == 0 ? mapper.nullNode() : part.getValue().deepCopy();
    if (host instanceof ArrayNode array) {
      array.insert(random.nextInt(array.size() + 1), value);
    } else if (random.nextInt(8) == 0) {
      ((ObjectNode) host).remove(part.getKey());
    } else {
      ((ObjectNode) host).set(part.getKey(), value);
    }
  }

  private static String kindOf(String key) {
    return switch (key) {
      case "slime", "король", "entities[]", "children[]" -> "an entity";
      case "entities" -> "children";
      default -> key;
    };
  }

  private static List<Map.Entry<String, JsonNode>> membersOf(JsonNode root) {
    List<Map.Entry<String, JsonNode>> all = new ArrayList<>(List.of(Map.entry("", root)));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(childrenOf(all.get(i).getKey(), all.get(i).getValue()));
    }
    return all.stream().filter(member -> member.getValue().isContainerNode()).toList();
  }

  private static List<Map.Entry<String, JsonNode>> childrenOf(String key, JsonNode node) {
    return node.isArray()
        ? node.valueStream().map(element -> Map.entry(key + "[]", element)).toList()
        : List.copyOf(node.properties());
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static void assertBothOutcomes(Callable<byte[]> files) throws Exception {
    int accepted = 0;
    for (int run = 0; run < RUNS; run++) {
      byte[] file = files.call();
      try {
        accepted += SceneFuzzer.isAccepted(file) ? 1 : 0;
      } catch (IOException | RuntimeException | AssertionError e) {
        throw new AssertionError("Run " + run + " fails on " + new String(file, UTF_8), e);
      }
    }
    assertThat(accepted).isStrictlyBetween(RUNS / 100, RUNS - RUNS / 100);
  }
}
