package fleet;

import dev.colonnade.Component;

@Component
record Probe(int depth) {}
