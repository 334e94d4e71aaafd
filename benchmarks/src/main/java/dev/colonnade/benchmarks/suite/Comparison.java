package dev.colonnade.benchmarks.suite;

import java.util.List;

/**
 * One line of the table.
 *
 * @param subject the id of Colonnade's side
 * @param baselines the ids of the sides whose cheapest it is compared with; none means the peers
 */
public record Comparison(String title, String subject, List<String> baselines, Target target) {
  static Comparison withPeers(String title, String subject, Target target) {
    return new Comparison(title, subject, List.of(), target);
  }

  static Comparison with(String title, String subject, Target target, String... baselines) {
    return new Comparison(title, subject, List.of(baselines), target);
  }

  public boolean hasBaseline(Side side) {
    return baselines.isEmpty() ? side.library().isPeer() : baselines.contains(side.id());
  }
}
