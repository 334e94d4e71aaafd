package dev.colonnade.inspector.server;

import static dev.colonnade.inspector.server.Visit.id;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.json.Scene;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DownloadsTest {
  @AutoClose private final Visit visit = new Visit();

  @Test
  void theSaveLoadsAsTheSameWorld() throws IOException {
    visit.world.attach(visit.spawn("Ann", 1, 50), visit.spawn("Bo", 2, 60));
    visit.start().play(3);
    var response = visit.get("save").response();
    TownWorld loaded = TownWorld.create();
    loaded.load(new ByteArrayInputStream(response.body()));

    assertThat(loaded.diff(visit.world)).isEmpty();
    assertThat(response.headers().firstValue("Content-Disposition"))
        .contains("attachment; filename=\"town-3.save\"");
  }

  @Test
  void aWorldThatCannotBeSavedSaysWhyAndIsSavedOnceItCan() {
    Entity ann = visit.world.spawn();
    visit.world.addBag(ann, new Object());
    visit.start().play(1);

    assertThat(visit.get("save").error()).contains("Bag", "contents");
    visit.world.destroy(ann);
    visit.play(1);
    assertThat(visit.get("save").status()).isEqualTo(200);
  }

  @Test
  void aDownloadThatIsNotReadHoldsNoTickAndNoSecondCopy() throws IOException {
    for (int i = 0; i < 40; i++) {
      visit.spawn("x".repeat(1 << 20), 0, 50);
    }
    URI address = visit.start().inspector.address();
    visit.play(1);

    try (Socket stuck =
        visit.connect(
            "GET "
                + address.getPath()
                + "api/save HTTP/1.1\r\nHost: "
                + address.getAuthority()
                + "\r\n\r\n")) {
      while (stuck.getInputStream().available() == 0) {
        visit.inspector.serve();
      }
      visit.play(5);

      assertThat(visit.status().get("tick").asText()).isEqualTo("6");
      assertThat(visit.get("save").error()).contains("being downloaded");
    }
  }

  @Test
  void aSceneHoldsAnEntityWithItsDescendantsOrTheMatchesOfAFilter() throws IOException {
    Entity ann = visit.spawn("Ann", 1, 50);
    Entity bo = visit.spawn("Bo", 2, 60);
    visit.world.attach(bo, ann);
    visit.world.attach(visit.spawn("Cy", 3, 70), bo);
    visit.start();

    assertThat(namesIn(visit.get("scene", "entity=" + id(bo)))).containsExactly("Bo", "Cy");
    assertThat(namesIn(visit.get("scene", "where=Health.points!=60"))).containsExactly("Ann", "Cy");
  }

  @Test
  void aSceneOfTooManyIsRefused() {
    for (int i = 0; i <= 20_000; i++) {
      visit.world.spawn();
    }

    assertThat(visit.start().get("scene").error()).contains("20,001", "Narrow the filter");
  }

  private static List<String> namesIn(Visit.Answer scene) throws IOException {
    TownWorld world = TownWorld.create();
    Scene read = Scene.read(world, new ByteArrayInputStream(scene.response().body()));
    List<String> names = new ArrayList<>();
    for (Entity entity : world.instantiate(read.entities(), new EntityList())) {
      names.add(world.getName(entity).text());
    }
    return names;
  }
}
