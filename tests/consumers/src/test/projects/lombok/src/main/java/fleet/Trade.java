package fleet;

import dev.colonnade.Schema;

@Schema({Fleet.class, Cargo.class})
interface Trade {}
