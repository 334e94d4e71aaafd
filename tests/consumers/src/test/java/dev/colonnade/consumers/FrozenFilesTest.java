package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

/** A rename across the repository could otherwise update the very files that should catch it. */
class FrozenFilesTest {
  @Test
  void whatWasFrozenWithAReleaseIsUnchanged() throws IOException, NoSuchAlgorithmException {
    Path folder = Places.released("0.1.0");
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    for (Path file : Project.filesUnder(folder)) {
      digest.update(Files.readAllBytes(file));
    }

    assertThat(HexFormat.of().formatHex(digest.digest()))
        .withFailMessage("Something in %s has changed. Restore it from git.", folder)
        .isEqualTo("a4c190af9f061133cdc63ed530054601aea176abd4d43525041225ea0c46c55d");
  }
}
