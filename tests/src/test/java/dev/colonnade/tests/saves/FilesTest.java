package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.LoadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
  private final RealmWorld world = Realms.small();
  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void saveAnEmptyWorld() throws IOException {
    file = folder.resolve("quick.save");
    RealmWorld.create().save(file);
  }

  @Test
  void aSaveReplacesTheFileAndLeavesNoOther() throws IOException {
    world.save(file);
    RealmWorld loaded = RealmWorld.create();
    loaded.load(file);

    assertThat(loaded.diff(world)).isEmpty();
    assertThat(folder.toFile().list()).containsExactly("quick.save");
  }

  @Test
  void aSaveThatFailsHalfwayLeavesTheOldFileAndNoOther() throws IOException {
    byte[] old = Files.readAllBytes(file);
    for (int i = 0; i < 20_000; i++) {
      world.addBag(world.spawn(), List.of(i < 19_999 ? "stone" : Realm.Items.UNWRITABLE));
    }

    assertThatIOException().isThrownBy(() -> world.save(file)).withMessageContaining("item");

    assertThat(file).hasBinaryContent(old);
    assertThat(folder.toFile().list()).containsExactly("quick.save");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReaderOfTheOldFileNeverSeesTheNewBytes() throws IOException {
    byte[] old = Files.readAllBytes(file);

    try (InputStream reader = Files.newInputStream(file)) {
      world.save(file);
      assertThat(reader.readAllBytes()).isEqualTo(old);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkStaysALinkAndTheFileKeepsItsPermissions() throws IOException {
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    Path link = Files.createSymbolicLink(folder.resolve("latest"), file);

    world.save(link);

    assertThat(link).isSymbolicLink();
    assertThat(file).hasBinaryContent(save(world));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rw-------");
  }

  @Test
  void aFileIsMergedAsOftenAsAsked() throws IOException {
    world.save(file);
    RealmWorld host = RealmWorld.create();

    assertThat(host.merge(file)).hasSize(world.entityCount());
    assertThat(host.merge(file, LoadOptions.strict())).allMatch(host::isAlive);

    assertThat(host.entityCount()).isEqualTo(2 * world.entityCount());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSaveInAZipFileIsReplaced(boolean posix) throws IOException {
    Path archive = folder.resolve("saves.zip");
    Map<String, Boolean> settings = Map.of("create", true, "enablePosixFileAttributes", posix);

    for (int opened = 0; opened < 2; opened++) {
      try (FileSystem zip = FileSystems.newFileSystem(archive, settings)) {
        RealmWorld.create().save(zip.getPath("quick.save"));
        world.save(zip.getPath("quick.save"));
      }
    }

    try (ZipFile zip = new ZipFile(archive.toFile())) {
      assertThat(zip.size()).isOne();
      assertThat(zip.getInputStream(zip.getEntry("quick.save"))).hasBinaryContent(save(world));
    }
    assertThat(folder.toFile().list()).containsOnly("quick.save", "saves.zip");
  }

  @Test
  void aFailedReadNamesThePath() {
    assertThatIOException()
        .isThrownBy(() -> world.load(folder))
        .withMessageContaining(folder.toString());
  }

  @Test
  void aSaveIntoAMissingDirectoryNamesIt() {
    Path missing = folder.resolve("slots");

    assertThatThrownBy(() -> world.save(missing.resolve("first.save")))
        .isInstanceOf(NoSuchFileException.class)
        .hasMessageContainingAll("first.save", "Create " + missing);
  }

  @Test
  void aDirectoryOrAMissingFileIsRefused() {
    assertThatIOException().isThrownBy(() -> world.save(folder)).withMessageContaining("directory");
    assertThatThrownBy(() -> world.load(folder.resolve("absent")))
        .isInstanceOf(NoSuchFileException.class);
  }
}
