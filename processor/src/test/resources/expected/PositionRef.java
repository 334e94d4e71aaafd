package tiny;

import dev.colonnade.spi.Clock;
import dev.colonnade.spi.Cursors;
import dev.colonnade.spi.GeneratedFrom;
import java.lang.SuppressWarnings;

/**
 * Reads and writes one {@code Position} in place. Valid until its walk ends, or the next sync point.
 */
@GeneratedFrom(
    value = Tiny.Position.class,
    role = "Ref",
    spi = 1
)
@SuppressWarnings({"all", "deprecation", "exports", "rawtypes", "removal", "serial"})
public final class PositionRef extends PositionView {
  PositionRef(Clock clock) {
    super(clock);
  }

  /**
   * Writes {@code x} alone, bypassing the record's constructor.
   *
   * @param value the new value
   */
  public void x(float value) {
    int row = Cursors.writeRow(this);
    ((PositionColumns) Cursors.columns(this)).x[row] = value;
  }

  /**
   * Writes {@code y} alone, bypassing the record's constructor.
   *
   * @param value the new value
   */
  public void y(float value) {
    int row = Cursors.writeRow(this);
    ((PositionColumns) Cursors.columns(this)).y[row] = value;
  }

  /**
   * Writes every field, through the record's constructor.
   *
   * @param x the value of {@code x}
   * @param y the value of {@code y}
   */
  public void set(float x, float y) {
    int row = Cursors.writeRow(this);
    Colonnade_Position.set(Cursors.columns(this), row, new Tiny.Position(x, y));
  }

  /**
   * Writes the whole value.
   *
   * @param value the new value
   */
  public void set(Tiny.Position value) {
    int row = Cursors.writeRow(this);
    Colonnade_Position.set(Cursors.columns(this), row, value);
  }
}
