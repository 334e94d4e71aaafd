package tiny;

import dev.colonnade.spi.GeneratedFrom;
import java.lang.SuppressWarnings;

/**
 * The arrays that hold {@code Position} values. A sync point may replace them.
 */
@GeneratedFrom(
    value = Tiny.Position.class,
    role = "Columns",
    spi = 1
)
@SuppressWarnings({"all", "deprecation", "exports", "rawtypes", "removal", "serial"})
public final class PositionColumns {
  float[] x;

  float[] y;

  PositionColumns() {
  }

  /**
   * {@return the values of {@code x}, by row}
   */
  public float[] x() {
    return x;
  }

  /**
   * {@return the values of {@code y}, by row}
   */
  public float[] y() {
    return y;
  }
}
