package tiny;

import dev.colonnade.FieldKind;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.Field;
import dev.colonnade.spi.GeneratedFrom;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.Spi;
import java.lang.Object;
import java.lang.Override;
import java.lang.String;
import java.lang.SuppressWarnings;

/**
 * How {@code Position} maps to arrays. Only generated code uses it.
 */
@GeneratedFrom(
    value = Tiny.Position.class,
    role = "Plumbing",
    spi = 1
)
@SuppressWarnings({"all", "deprecation", "exports", "rawtypes", "removal", "serial"})
public final class Colonnade_Position extends Layout<Tiny.Position> {
  /**
   * The only instance.
   */
  public static final Colonnade_Position LAYOUT;

  static {
    Spi.requireVersion(1, "tiny.Tiny.Position");
    LAYOUT = new Colonnade_Position();
  }

  private Colonnade_Position() {
    super(Tiny.Position.class, "Position", 0, new String[] {}, describeColumns());
  }

  private static Field[] describeColumns() {
    Field[] fields = new Field[2];
    fields[0] = Field.of("x", FieldKind.FLOAT);
    fields[1] = Field.of("y", FieldKind.FLOAT);
    return fields;
  }

  /**
   * {@return a new cursor that is not placed yet}
   *
   * @param clock what ends its life
   */
  public static PositionView view(Clock clock) {
    return new PositionView(clock);
  }

  /**
   * {@return a new cursor that is not placed yet}
   *
   * @param clock what ends its life
   */
  public static PositionRef ref(Clock clock) {
    return new PositionRef(clock);
  }

  /**
   * {@return the record at an address}
   *
   * @param columns the columns object
   * @param row the row
   */
  public static Tiny.Position get(Object columns, int row) {
    PositionColumns typed = (PositionColumns) columns;
    return new Tiny.Position(typed.x[row], typed.y[row]);
  }

  /**
   * Stores a record, or nothing if it holds a forbidden null.
   *
   * @param columns the columns object
   * @param row the row
   * @param value the record
   */
  public static void set(Object columns, int row, Tiny.Position value) {
    Spi.given(value, "Position");
    put(columns, row, value.x(), value.y());
  }

  /**
   * Stores one element in each column.
   *
   * @param columns the columns object
   * @param row the row
   * @param x the element of {@code x}
   * @param y the element of {@code y}
   */
  public static void put(Object columns, int row, float x, float y) {
    PositionColumns typed = (PositionColumns) columns;
    typed.x[row] = x;
    typed.y[row] = y;
  }

  @Override
  public Object newColumns() {
    return new PositionColumns();
  }

  @Override
  public void bind(Object columns, Object[] arrays) {
    PositionColumns typed = (PositionColumns) columns;
    typed.x = (float[]) arrays[0];
    typed.y = (float[]) arrays[1];
  }

  @Override
  public Tiny.Position read(Object columns, int row) {
    return get(columns, row);
  }

  @Override
  public void write(Object columns, int row, Tiny.Position value) {
    set(columns, row, value);
  }

  @Override
  public void copy(Object from, int fromRow, Object to, int toRow) {
    PositionColumns source = (PositionColumns) from;
    PositionColumns destination = (PositionColumns) to;
    destination.x[toRow] = source.x[fromRow];
    destination.y[toRow] = source.y[fromRow];
  }
}
