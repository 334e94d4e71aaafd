package fleet;

import dev.colonnade.Component;
import lombok.Builder;
import lombok.With;

@Builder
@With
@Component
record Cargo(int crates, String port) {}
