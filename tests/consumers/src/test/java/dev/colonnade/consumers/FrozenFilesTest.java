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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A rename across the repository could otherwise update the very files that should catch it. */
class FrozenFilesTest {
  @ParameterizedTest
  @CsvSource({
    "0.1.0, a4c190af9f061133cdc63ed530054601aea176abd4d43525041225ea0c46c55d",
    "0.2.0, 60c25843b7786ba4b1efbf648062c8aa006d4e41b3029d0f9138067302f6b161"
  })
  void whatWasFrozenWithAReleaseIsUnchanged(String version, String hash)
      throws IOException, NoSuchAlgorithmException {
    Path folder = Places.released(version);
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    for (Path file : Project.filesUnder(folder)) {
      digest.update(Files.readAllBytes(file));
    }

    assertThat(HexFormat.of().formatHex(digest.digest()))
        .as("The hash of %s. If a released file has changed, restore it from git.", folder)
        .isEqualTo(hash);
  }
}
