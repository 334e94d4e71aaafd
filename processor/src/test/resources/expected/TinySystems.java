package tiny;

import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.spi.Access;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.Cursors;
import dev.colonnade.spi.GeneratedFrom;
import dev.colonnade.spi.QuerySpec;
import dev.colonnade.spi.Spi;
import dev.colonnade.spi.SystemContext;
import dev.colonnade.spi.SystemSpec;
import dev.colonnade.spi.Walk;
import java.lang.SuppressWarnings;

/**
 * The systems of {@code Tiny}, as tasks for a schedule.
 */
@GeneratedFrom(
    value = Tiny.class,
    role = "Systems",
    spi = 1
)
@SuppressWarnings({"all", "deprecation", "exports", "rawtypes", "removal", "serial"})
public final class TinySystems {
  static {
    Spi.requireVersion(1, "tiny.Tiny");
  }

  private TinySystems() {
  }

  /**
   * {@return a task that calls {@code Tiny.fall}}
   */
  public static SystemTask fall() {
    SystemSpec spec = new SystemSpec("Tiny.fall", TinySystems::fall$);
    QuerySpec rows = new QuerySpec("Tiny.fall");
    rows.term(Colonnade_Position.LAYOUT, Access.WRITE);
    spec.forEach(rows);
    return spec;
  }

  private static void fall$(SystemContext context) {
    Walk walk = context.walk();
    while (walk.nextRun()) {
      if (walk.isScattered()) {
        fall$scattered(context, walk, walk.from(), walk.to());
      } else {
        fall$run(context, walk, walk.from(), walk.to());
      }
    }
  }

  private static void fall$run(SystemContext context, Walk walk, int from, int to) {
    Clock clock = context.clock();
    PositionColumns positionColumns = (PositionColumns) walk.columns(0);
    PositionRef position = Colonnade_Position.ref(clock);
    Cursors.place(position, positionColumns, 0);
    Time time = context.time();
    long changes = clock.changes();
    for (int row = from; row < to; row++) {
      Cursors.seek(position, row);
      Tiny.fall(position, time);
      if (clock.changes() != changes) {
        walk.resumeAfter(row);
        break;
      }
    }
    Cursors.close(position);
  }

  private static void fall$scattered(SystemContext context, Walk walk, int from, int to) {
    Clock clock = context.clock();
    PositionColumns positionColumns = (PositionColumns) walk.columns(0);
    PositionRef position = Colonnade_Position.ref(clock);
    Cursors.place(position, positionColumns, 0);
    Time time = context.time();
    long changes = clock.changes();
    for (int row = from; row < to; row++) {
      Cursors.seek(position, walk.row(0, row));
      Tiny.fall(position, time);
      if (clock.changes() != changes) {
        walk.resumeAfter(row);
        break;
      }
    }
    Cursors.close(position);
  }
}
