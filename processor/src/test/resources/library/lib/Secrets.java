package lib;

import dev.colonnade.*;

/** Public declarations that lead to package-private ones. */
public final class Secrets {
  private Secrets() {}

  enum Level { LOW }

  @Component record Hidden(int x) {}
  @Component public record Leaky(Level level) {}
  @Schema(Hidden.class) public interface Vault {}
}
