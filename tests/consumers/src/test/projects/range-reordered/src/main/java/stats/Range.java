package stats;

public record Range(int high, int low) {
  public static Range of(int low, int high) {
    return new Range(high, low);
  }
}
