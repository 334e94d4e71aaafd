package fleet;

import dev.colonnade.Singleton;

@Singleton
public record Census(int moving) {}
