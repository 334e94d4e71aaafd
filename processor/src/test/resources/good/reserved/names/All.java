package names;

import dev.colonnade.*;

@Schema({Slot.class, String.class, Object.class, Entity.class, Walk.class, Batch.class, $Price$L.class, Size.class, Link.class})
interface All {}
