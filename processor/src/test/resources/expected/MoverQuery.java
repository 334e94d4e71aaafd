package tiny;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.spi.Access;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.Cursors;
import dev.colonnade.spi.GeneratedFrom;
import dev.colonnade.spi.QuerySpec;
import dev.colonnade.spi.RowCursor;
import dev.colonnade.spi.RowSource;
import dev.colonnade.spi.Spi;
import dev.colonnade.spi.base.AbstractBatch;
import dev.colonnade.spi.base.AbstractQuery;
import dev.colonnade.spi.base.AbstractSnapshot;
import java.lang.Iterable;
import java.lang.Object;
import java.lang.Override;
import java.lang.SuppressWarnings;
import java.util.Iterator;

/**
 * The entities that match {@code Mover}. A loop over it reuses one cursor.
 *
 * <p>For one match, use {@link #get} or {@link #first}; to walk in another order,
 * {@link #sortedBy} or {@link #parentsFirst}.
 */
@GeneratedFrom(
    value = Tiny.Mover.class,
    role = "Query",
    spi = 1
)
@SuppressWarnings({"all", "deprecation", "exports", "rawtypes", "removal", "serial"})
public final class MoverQuery extends AbstractQuery<Tiny.Mover> {
  static {
    Spi.requireVersion(1, "tiny.Tiny.Mover");
  }

  /**
   * Creates the query.
   *
   * @param world a world whose schema holds all that the query names
   */
  public MoverQuery(World world) {
    super(world, describeTerms());
  }

  private static QuerySpec describeTerms() {
    QuerySpec spec = new QuerySpec("Mover");
    spec.term(Colonnade_Position.LAYOUT, Access.WRITE);
    return spec;
  }

  /**
   * {@return the matches as runs of rows in the live arrays}
   * While changes are pending, this is a sync point.
   */
  public Iterable<Batch> batches() {
    return batches(Batch::new);
  }

  /**
   * {@return a copy of the matches' handles and values, which outlives sync points}
   */
  public Snapshot snapshot() {
    return snapshot(new Snapshot(this));
  }

  /**
   * {@return a copy of the matches' handles and values, which outlives sync points}
   *
   * @param into an earlier snapshot to refill
   */
  public Snapshot snapshot(Snapshot into) {
    copyInto(Spi.given(into, "into"));
    return into;
  }

  @Override
  protected Iterator<Tiny.Mover> newIterator(RowCursor at) {
    Clock clock = at.clock();
    PositionRef position = Colonnade_Position.ref(clock);
    Walking$ iterator = new Walking$();
    iterator.at = at;
    iterator.clock = clock;
    iterator.position = position;
    iterator.enterRun$();
    return iterator;
  }

  @Override
  protected Tiny.Mover newCursor(RowSource source, long key) {
    return new Independent$(source, key);
  }

  /**
   * A run of matching rows, from {@code from()} up to {@code to()}.
   */
  public static final class Batch extends AbstractBatch {
    private Batch() {
    }

    /**
     * {@return the arrays of {@code Position}, to read and write}
     */
    public PositionColumns position() {
      return (PositionColumns) columns(0);
    }
  }

  /**
   * A read-only copy of the matches.
   * Loop over it, or use {@link #size}, {@link #isEmpty} and {@link #get}.
   */
  public static final class Snapshot extends AbstractSnapshot<Tiny.Mover> {
    private Snapshot(MoverQuery query) {
      super(query);
    }
  }

  private static final class Walking$ implements Tiny.Mover, Iterator<Tiny.Mover> {
    private RowCursor at;

    private Clock clock;

    private long[] entities;

    private long entity;

    private int row;

    private int last;

    private long boundAt;

    private PositionColumns positionColumns;

    private int positionShift;

    private PositionRef position;

    @Override
    public Entity entity() {
      catchUp$();
      return new Entity(entity);
    }

    @Override
    public PositionRef position() {
      catchUp$();
      if (Cursors.columns(position) != positionColumns) {
        Cursors.place(position, positionColumns, row + positionShift);
      }
      Cursors.seek(position, row + positionShift);
      return position;
    }

    @Override
    public boolean hasNext() {
      boolean sameRun = row < last && boundAt == clock.changes();
      boolean otherRun = !sameRun && at.hasNext(row);
      if (otherRun || sameRun) {
        return true;
      }
      Cursors.close(position);
      boundAt = -1;
      return false;
    }

    @Override
    public Tiny.Mover next() {
      if (!(row < last && boundAt == clock.changes())) {
        at.next(row);
        enterRun$();
      }
      entity = entities[++row];
      return this;
    }

    private void enterRun$() {
      row = at.first();
      last = at.last();
      entities = at.entities();
      positionColumns = (PositionColumns) at.columns(0);
      positionShift = at.shift(0);
      boundAt = clock.changes();
      if (positionColumns != null) {
        Cursors.place(position, positionColumns, row + positionShift);
      }
      row--;
    }

    private void catchUp$() {
      if (boundAt != clock.changes()) {
        at.catchUp(row, entity);
        last = row;
        positionColumns = (PositionColumns) at.columns(0);
        positionShift = at.shift(0);
        boundAt = clock.changes();
      }
    }
  }

  private static final class Independent$ implements Tiny.Mover {
    private final RowSource source;

    private final long key;

    private final long epoch;

    Independent$(RowSource source, long key) {
      this.source = source;
      this.key = key;
      this.epoch = source.clock().epoch();
    }

    @Override
    public Entity entity() {
      source.clock().requireEpoch(epoch);
      return new Entity(source.entity(key));
    }

    @Override
    public PositionRef position() {
      source.clock().requireEpoch(epoch);
      Object columns = source.columns(0, key);
      Spi.requirePresent(columns, "Position");
      PositionRef cursor = Colonnade_Position.ref(source.clock());
      Cursors.place(cursor, columns, source.row(0, key));
      return cursor;
    }
  }
}
