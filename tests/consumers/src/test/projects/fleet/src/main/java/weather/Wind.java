package weather;

import dev.colonnade.Component;

/** Nothing in the fleet depends on this, so no edit there should compile it again. */
@Component
public record Wind(float speed) {}
