package dev.colonnade.bullethell.play;

import dev.colonnade.LoadOptions;
import dev.colonnade.SavedValue;
import dev.colonnade.bullethell.data.Patrol;
import dev.colonnade.bullethell.data.Station;

/** Opens the quick saves of 0.1.0, whose patrol was only a place in one of two fixed rings. */
final class OldSaves {
  static final LoadOptions OPTIONS =
      LoadOptions.strict()
          .migrating("Patrol.station", Station.class, old -> new Station(old.getInt("station")))
          .migrating("Patrol.station", Patrol.class, OldSaves::course);

  private static final int INNER_STATIONS = 5;
  private static final int OUTER_STATIONS = 12;

  private OldSaves() {}

  private static Patrol course(SavedValue old) {
    int station = old.getInt("station");
    return station < INNER_STATIONS
        ? new Patrol(660, 360f * station / INNER_STATIONS, 14)
        : new Patrol(1_600, 360f * station / OUTER_STATIONS % 360, -14);
  }
}
