package dev.colonnade.examples.particles;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FountainShowTest {
  private static final int SPAWNS_PER_TICK = 60;

  private final FountainShow show = new FountainShow(SPAWNS_PER_TICK, 1);

  @BeforeEach
  void playUntilTheFirstParticlesHaveExpired() {
    play(show);
  }

  @AfterEach
  void close() {
    show.close();
  }

  @Test
  void expiryBalancesSpawning() {
    assertThat(show.entityCount()).isBetween(SPAWNS_PER_TICK * 210, SPAWNS_PER_TICK * 222);
  }

  @Test
  void theWorkerCountDoesNotChangeTheRandomNumbers() {
    try (FountainShow parallel = new FountainShow(SPAWNS_PER_TICK, 3)) {
      play(parallel);

      assertThat(parallel.world.checksum()).isEqualTo(show.world.checksum());
    }
  }

  @Test
  void oneTickSpawnsIgnitesBurnsOutAndDestroys() {
    ShowWorld world = show.world;
    List<String> events = new ArrayList<>();
    world.onAddLifetime((entity, value) -> events.add("spawned"));
    world.onAddBurning((entity, value) -> events.add("caught fire"));
    world.onAddAsh((entity, value) -> events.add("burnt out"));
    world.onRemoveLifetime((entity, value) -> events.add("expired"));

    show.tick();

    assertThat(events).contains("spawned", "caught fire", "burnt out", "expired");
    assertThat(new CinderQuery(world).entities()).isNotEmpty().noneMatch(world::hasBurning);
  }

  @Test
  void thePictureShowsWaterAndFire(@TempDir Path folder) throws IOException {
    Path file = show.photograph().write(folder.resolve("new/show.png"));

    BufferedImage image = ImageIO.read(file.toFile());
    int width = image.getWidth();
    int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
    List<Color> colours = Arrays.stream(pixels).mapToObj(Color::new).toList();
    assertThat(colours.stream().filter(c -> c.getBlue() > c.getRed() + 40).count())
        .isGreaterThan(1_000);
    assertThat(colours.stream().filter(c -> c.getRed() > c.getBlue() + 40).count())
        .isGreaterThan(1_000);
  }

  private static void play(FountainShow show) {
    for (int tick = 0; tick < 400; tick++) {
      show.tick();
    }
  }
}
