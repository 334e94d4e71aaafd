package stats;

import dev.colonnade.Component;

@Component
public record Health(int current, int max) {
  public static Health of(int current, int max) {
    return new Health(current, max);
  }
}
