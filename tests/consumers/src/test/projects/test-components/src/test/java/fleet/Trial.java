package fleet;

import dev.colonnade.Schema;

@Schema({Fleet.class, Probe.class})
interface Trial {}
