package tiny;

import dev.colonnade.spi.Clock;
import dev.colonnade.spi.Cursor;
import dev.colonnade.spi.Cursors;
import dev.colonnade.spi.GeneratedFrom;
import dev.colonnade.spi.Spi;
import java.lang.Override;
import java.lang.String;
import java.lang.SuppressWarnings;

/**
 * Reads one {@code Position} in place. Valid until its walk ends, or the next sync point.
 */
@GeneratedFrom(
    value = Tiny.Position.class,
    role = "View",
    spi = 1
)
@SuppressWarnings({"all", "deprecation", "exports", "rawtypes", "removal", "serial"})
public class PositionView extends Cursor {
  PositionView(Clock clock) {
    super(clock);
  }

  /**
   * {@return the current {@code x}}
   */
  public final float x() {
    int row = Cursors.readRow(this);
    return ((PositionColumns) Cursors.columns(this)).x[row];
  }

  /**
   * {@return the current {@code y}}
   */
  public final float y() {
    int row = Cursors.readRow(this);
    return ((PositionColumns) Cursors.columns(this)).y[row];
  }

  /**
   * {@return a copy of the whole value}
   */
  public final Tiny.Position get() {
    int row = Cursors.readRow(this);
    return Colonnade_Position.get(Cursors.columns(this), row);
  }

  /**
   * {@return the current value as text, or why it is gone}
   */
  @Override
  public final String toString() {
    return Spi.describe("Position", this::get);
  }
}
