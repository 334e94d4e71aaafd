package dev.colonnade.tests.model.access;

import java.util.List;
import java.util.function.Predicate;

/** The queries, restated as data for the model. */
public enum Selection {
  ANYONE,
  MOVERS,
  GUARDS,
  MARKED,
  HUNTERS,
  LONERS;

  /** Whether an entity matches, given which topics it has and has enabled. */
  public boolean matches(Predicate<Topic> has) {
    return switch (this) {
      case ANYONE -> true;
      case MOVERS -> has.test(Kind.POSITION) && has.test(Kind.HEALTH) && !has.test(Kind.FROZEN);
      case GUARDS -> has.test(Kind.SHIELD) && has.test(Kind.TEAM) && !has.test(Kind.STUNNED);
      case MARKED ->
          (has.test(Kind.LABEL) || has.test(Kind.STUNNED) || has.test(Link.LIKES))
              && !has.test(Link.CHILD_OF);
      case HUNTERS -> has.test(Kind.POSITION) && has.test(Kind.HEALTH) && has.test(Link.TARGETING);
      case LONERS -> (has.test(Kind.HEALTH) || has.test(Link.TARGETING)) && !has.test(Link.LIKES);
    };
  }

  /** The components that a row shows. The first is writable. */
  public List<Kind> components() {
    return switch (this) {
      case ANYONE -> List.of(Kind.HEALTH, Kind.SHIELD, Kind.SKIN);
      case MOVERS -> List.of(Kind.POSITION, Kind.HEALTH);
      case GUARDS -> List.of(Kind.SHIELD, Kind.TEAM);
      case MARKED -> List.of(Kind.LABEL);
      case HUNTERS -> List.of(Kind.HEALTH);
      case LONERS -> List.of(Kind.ACCOUNT, Kind.TEAM);
    };
  }

  /** The exclusive relation that a row shows, or null. */
  public Link relation() {
    return switch (this) {
      case ANYONE -> Link.CHILD_OF;
      case HUNTERS, LONERS -> Link.TARGETING;
      default -> null;
    };
  }
}
