package stats;

public record Range(int low, int high) {
  public static Range of(int low, int high) {
    return new Range(low, high);
  }
}
