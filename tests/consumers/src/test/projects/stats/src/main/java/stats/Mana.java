package stats;

import dev.colonnade.Component;

@Component
public record Mana(int left) {
  public static Mana of(int left) {
    return new Mana(left);
  }
}
