package fleet;

import dev.colonnade.Component;

@Component(shared = true)
public record Livery(int colour) {}
