package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.World;
import dev.colonnade.tests.fixture.ChildJvm;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Saves among links, pipes, owners and permissions. */
@DisabledOnOs(OS.WINDOWS)
class PosixFilesTest {
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private final RealmWorld world = Realms.small();
  @TempDir Path folder;
  @TempDir Path logs;
  private Path file;

  @BeforeEach
  void writeAnOldFile() throws IOException {
    file = Files.writeString(folder.resolve("quick.save"), "old");
  }

  @Test
  void aChainOfLinksIsFollowedToAFileThatIsNotThereYet() throws IOException {
    Files.createDirectories(folder.resolve("cloud/slots"));
    link("slots", "cloud/slots");
    // Its ".." is cloud, and not the folder that the path's text suggests.
    Path second = link("slots/latest", "../first.save");
    Path first = link("latest", "slots/latest");

    world.save(first);

    assertThat(List.of(first, second)).allMatch(Files::isSymbolicLink);
    assertThat(folder.resolve("cloud/first.save")).hasBinaryContent(save(world));
  }

  @Test
  void aLinkIntoAMissingDirectoryNamesBoth() throws IOException {
    Path link = link("latest", "cloud/first.save");

    assertThat(refusal(world, link))
        .isInstanceOf(NoSuchFileException.class)
        .hasMessageContaining("Create " + folder.resolve("cloud"));
    assertThat(link).isSymbolicLink();
  }

  @Test
  void aLoopOfLinksIsRefused() throws IOException {
    Path link = link("ping", "pong");
    link("pong", "ping");

    assertThat(refusal(world, link)).hasMessageContaining("loop");
    assertThat(link).isSymbolicLink();
  }

  @Test
  void aPipeIsRefusedAndSoIsALinkToIt() throws Exception {
    Path pipe = folder.resolve("pipe");
    ChildJvm.run(List.of("mkfifo", pipe.toString()), logs, PATIENCE);

    assertThat(refusal(world, pipe)).hasMessageContaining("not a regular file");
    assertThat(refusal(world, link("latest", "pipe"))).hasMessageContaining("OutputStream");
    assertThat(Files.readAttributes(pipe, BasicFileAttributes.class).isOther()).isTrue();
  }

  @Test
  void aReadOnlyFileIsRefusedEvenToRoot() throws IOException {
    setPermissions(file, "r--r--r--");

    assertThat(refusal(world, file))
        .isInstanceOf(AccessDeniedException.class)
        .hasMessageContaining("read-only");
    assertThat(file).hasContent("old");
  }

  @Test
  void whatOnlyOthersMayWriteIsRefusedToAllButRoot() throws IOException {
    Path locked = Files.createDirectory(folder.resolve("locked"));
    setPermissions(locked, "r-xrwxr-x");
    setPermissions(file, "r--rw-r--");

    for (Path path : List.of(file, locked.resolve("first.save"))) {
      if (isRoot()) {
        world.save(path);
        assertThat(path).hasBinaryContent(save(world));
      } else {
        assertThat(refusal(world, path))
            .isInstanceOf(AccessDeniedException.class)
            .hasMessageContaining("writable");
      }
    }
  }

  @Test
  void theOwnerGroupAndPermissionsAreKept() throws Exception {
    setPermissions(file, "rw-rw----");
    if (isRoot()) {
      Files.setAttribute(file, "unix:uid", 4321);
      Files.setAttribute(file, "unix:gid", 8765);
    } else {
      String[] groups = ChildJvm.run(List.of("id", "-G"), logs, PATIENCE).trim().split(" ", -1);
      Files.setAttribute(file, "unix:gid", Integer.parseInt(groups[groups.length - 1]));
    }
    Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");

    world.save(file);

    assertThat(file).hasBinaryContent(save(world));
    assertThat(Files.readAttributes(file, "unix:uid,gid,mode")).isEqualTo(before);
  }

  @Test
  void aPrivateSaveIsPrivateWhileItIsWritten() throws IOException {
    setPermissions(file, "rw-------");
    List<String> seen = new ArrayList<>();

    Witness.running(
            () -> {
              for (Path each : files()) {
                seen.add(PosixFilePermissions.toString(Files.getPosixFilePermissions(each)));
              }
            })
        .save(file);

    assertThat(seen).containsExactly("rw-------", "rw-------");
  }

  @Test
  void theLongestNameIsSavedAndALongerOneIsRefused() throws IOException {
    Path longest = folder.resolve("n".repeat(255));

    world.save(longest);

    assertThat(longest).hasBinaryContent(save(world));
    assertThat(refusal(world, folder.resolve("n".repeat(1024)))).hasMessageContaining("nnn");
  }

  @Test
  void aFailedRenameNamesTheUsersPath() throws IOException {
    Path taken = folder.resolve("taken");

    assertThat(refusal(Witness.running(() -> Files.createDirectory(taken)), taken))
        .hasMessageContaining("A save needs");
  }

  @Test
  void aFailedWriteNamesTheUsersPathAndLeavesTheOldFile() throws Exception {
    List<String> command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 100; exec \"$@\"", "sh"));
    command.addAll(ChildJvm.command(LargeSave.class.getName(), file.toString()));

    assertThat(ChildJvm.run(command, logs, PATIENCE)).contains(file + ": ", "room");

    assertThat(file).hasContent("old");
    assertThat(files()).containsExactly(file);
  }

  /** {@return the failure, which must name only the user's path and leave no temporary file} */
  private Throwable refusal(World saved, Path path) throws IOException {
    Throwable failure = catchThrowable(() -> saved.save(path));
    assertThat(failure)
        .isInstanceOf(FileSystemException.class)
        .hasMessageStartingWith(path + ": ")
        .hasMessageNotContaining(".colonnade-");
    assertThat(files()).noneMatch(each -> each.toString().endsWith(".tmp"));
    return failure;
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private Path link(String name, String target) throws IOException {
    return Files.createSymbolicLink(folder.resolve(name), Path.of(target));
  }

  private boolean isRoot() throws IOException {
    return Files.getAttribute(folder, "unix:uid").equals(0);
  }

  private static void setPermissions(Path path, String permissions) throws IOException {
    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(permissions));
  }

  /** Prints why a save of 800 kB failed. */
  static final class LargeSave {
    private LargeSave() {}

    public static void main(String[] arguments) {
      RealmWorld large = RealmWorld.create();
      for (int i = 0; i < 100_000; i++) {
        large.spawn();
      }
      try {
        large.save(Path.of(arguments[0]));
      } catch (IOException failure) {
        System.out.println(failure.getMessage());
      }
    }
  }
}
