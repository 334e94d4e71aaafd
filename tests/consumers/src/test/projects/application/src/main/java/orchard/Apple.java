package orchard;

import dev.colonnade.Component;

@Component
record Apple(int bruises) {}
