package fleet;

import dev.colonnade.Schema;

@Schema({Ship.class, Stunned.class, Flagship.class, Census.class, Guarding.class})
public interface Fleet {}
