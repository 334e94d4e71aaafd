package stats;

import dev.colonnade.Component;
import dev.colonnade.IndexKey;

@Component
public record Health(int current, @IndexKey int max) {
  public static Health of(int current, int max) {
    return new Health(current, max);
  }
}
