package fleet;

import dev.colonnade.Component;

@Component(enableable = true)
public record Stunned() {}
