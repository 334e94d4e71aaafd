package physics;

import dev.colonnade.Schema;

@Schema(Body.class)
public interface Physics {}
