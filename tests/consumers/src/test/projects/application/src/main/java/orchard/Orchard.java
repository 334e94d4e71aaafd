package orchard;

import dev.colonnade.Schema;
import physics.Physics;

@Schema({Physics.class, Apple.class})
interface Orchard {}
