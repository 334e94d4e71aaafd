package stats;

import dev.colonnade.Component;

@Component
public record Health(int max, int current) {
  public static Health of(int current, int max) {
    return new Health(max, current);
  }
}
