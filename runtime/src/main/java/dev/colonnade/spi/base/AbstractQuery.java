package dev.colonnade.spi.base;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.Hook;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Subscription;
import dev.colonnade.World;
import dev.colonnade.internal.query.Batches;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.query.QueryBase;
import dev.colonnade.internal.query.Verdicts;
import dev.colonnade.internal.query.Walks;
import dev.colonnade.internal.world.SyncPoints;
import dev.colonnade.spi.QuerySpec;
import dev.colonnade.spi.RowCursor;
import dev.colonnade.spi.RowSource;
import dev.colonnade.spi.Spi;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The base of a generated query. Its public methods are API, to be called on the generated type.
 *
 * @param <T> the user's interface
 */
@SuppressWarnings("this-escape") // The constructor only keeps newIterator for later walks.
public abstract class AbstractQuery<T> extends QueryBase implements EntityQuery, Iterable<T> {
  final Matcher rows;

  private final SyncPoints syncPoints;
  private final Walks<T> walks;

  /**
   * Creates a query.
   *
   * @param world a world whose schema has every type that the query names
   * @param spec what it matches
   */
  protected AbstractQuery(World world, QuerySpec spec) {
    this(AbstractWorld.syncPointsOf(world), AbstractWorld.syncPointsOf(world).matchers.of(spec));
  }

  private AbstractQuery(SyncPoints syncPoints, Matcher rows) {
    super(rows);
    this.rows = rows;
    this.syncPoints = syncPoints;
    walks = new Walks<>(rows, this::newIterator);
  }

  /**
   * {@return an iterator that is also the one cursor that it returns}
   *
   * @param at the walk's position
   */
  protected abstract Iterator<T> newIterator(RowCursor at);

  /**
   * {@return an independent cursor}
   *
   * @param source where its terms are found
   * @param key its row in the source
   */
  protected abstract T newCursor(RowSource source, long key);

  /**
   * {@return an independent cursor that can spare itself the look-ups until the clock changes}
   *
   * @param source where its terms are found
   * @param key its row in the source
   * @param columns each component's generated columns object, or null if they are not known
   * @param row the row in those that are not shared
   */
  protected T newCursor(
      RowSource source, long key, @Nullable Object @Nullable [] columns, int row) {
    return newCursor(source, key);
  }

  @Override
  public final int count() {
    return rows.count();
  }

  @Override
  public final boolean isEmpty() {
    return rows.first() == 0;
  }

  @Override
  public final boolean contains(Entity entity) {
    return rows.matches(Spi.bits(entity, "entity"));
  }

  @Override
  public final EntityList entities(EntityList into) {
    return rows.list(into);
  }

  /**
   * {@return an independent cursor on an entity, or null if it is dead or does not match} The
   * cursor is valid until the next sync point.
   *
   * @param entity any handle
   */
  public final @Nullable T get(Entity entity) {
    long bits = Spi.bits(entity, "entity");
    Verdicts verdicts = rows.verdicts;
    Verdicts.Verdict verdict = verdicts.on(bits);
    return verdict.matches
        ? newCursor(rows, rows.exposed(bits), verdict.columns, verdicts.row(bits))
        : null;
  }

  /**
   * {@return an independent cursor on the first match in walk order, or null if there is none} This
   * suits a query that matches one entity, such as the player.
   */
  public final @Nullable T first() {
    long entity = rows.first();
    return entity == 0 ? null : newCursor(rows, rows.exposed(entity));
  }

  /**
   * Walks the entities that match now and still match at their turn. The walk may nest, may be left
   * early, and returns the same cursor for every row. A sync point ends it.
   */
  @Override
  public final Iterator<T> iterator() {
    return walks.inTableOrder();
  }

  /**
   * {@return the matches by ascending key, and for equal keys by handle} Each walk sorts when it
   * begins, in memory that this query keeps. NaN comes last. For a {@code long} key, which a double
   * would round, use {@link #sortedByLong}.
   *
   * @param key is called once for each match
   */
  public final Iterable<T> sortedBy(ToDoubleFunction<? super T> key) {
    return sortedByKeys(key);
  }

  /**
   * {@return the matches as from {@link #sortedBy}, by a signed key of 64 bits}
   *
   * @param key is called once for each match
   */
  public final Iterable<T> sortedByLong(ToLongFunction<? super T> key) {
    return sortedByLongKeys(key);
  }

  /**
   * {@return the matches as from {@link #sortedBy}, by several keys} For example, sprites by layer
   * and then by y.
   *
   * @param keys each breaks the ties of those before it, and is called once for each match
   */
  @SafeVarargs // Not an overload, which would make query::sortedBy inexact for older programs.
  public final Iterable<T> sortedByKeys(ToDoubleFunction<? super T>... keys) {
    List<ToLongFunction<? super T>> all = new ArrayList<>(keys.length);
    for (ToDoubleFunction<? super T> key : keys) {
      all.add(Walks.asLong(Objects.requireNonNull(key, "The sort key is null.")));
    }
    return walks.sortedBy(all);
  }

  /**
   * {@return the matches as from {@link #sortedByKeys}, by signed keys of 64 bits}
   *
   * @param keys each breaks the ties of those before it, and is called once for each match
   */
  @SafeVarargs
  public final Iterable<T> sortedByLongKeys(ToLongFunction<? super T>... keys) {
    List<ToLongFunction<? super T>> all = new ArrayList<>(keys.length);
    for (ToLongFunction<? super T> key : keys) {
      all.add(Objects.requireNonNull(key, "The sort key is null."));
    }
    return walks.sortedBy(all);
  }

  /**
   * {@return the matches in a random order, with the rules of a sorted walk} The order is a
   * function of one draw, which this call takes, and of the handles. So it does not depend on where
   * rows lie, and no entity changes the order of two others.
   *
   * @param random what to draw from
   */
  public final Iterable<T> shuffled(KeyedRandom random) {
    long draw = Objects.requireNonNull(random, "The generator is null.").nextLong();
    return () -> walks.shuffled(draw);
  }

  /**
   * {@return the matches by depth in the hierarchy, then by handle} So each comes after its
   * ancestors.
   */
  public final Iterable<T> parentsFirst() {
    return walks::parentsFirst;
  }

  /**
   * Registers a hook for each entity that starts to match, for whatever reason. It does not fire
   * for those that match already. It runs after the {@code onAdd} hooks of the same change.
   *
   * @param hook takes a read-only row, valid during the call, with the values just after the entry
   * @return its registration, which lasts whether or not this query is kept
   */
  public final Subscription onEnter(Hook<T> hook) {
    return syncPoints.changes.audience.entries.subscribe(rows, this::newCursor, hook);
  }

  /**
   * Registers a hook for each entity that stops matching, for whatever reason. It runs before the
   * {@code onRemove} hooks of the same change.
   *
   * @param hook takes a read-only row, valid during the call, with the values just before the exit
   * @return its registration, which lasts whether or not this query is kept
   */
  public final Subscription onExit(Hook<T> hook) {
    return syncPoints.changes.audience.exits.subscribe(rows, this::newCursor, hook);
  }

  /**
   * {@return the matches as runs of rows} This is a sync point if changes are pending.
   *
   * @param <B> the generated batch type
   * @param newBatch its constructor
   */
  protected final <B extends AbstractBatch> Iterable<B> batches(Supplier<B> newBatch) {
    syncIfPending();
    return new Batches<>(rows, this::syncIfPending, newBatch);
  }

  /**
   * {@return a walk in table order whose first run is current, for the generated forEach}
   *
   * @param action what forEach was given
   */
  protected final RowCursor startWalk(Consumer<? super T> action) {
    Objects.requireNonNull(action, "The action is null.");
    return walks.start();
  }

  /**
   * Copies the matches over a snapshot's contents, which ends the life of its cursors.
   *
   * @param snapshot a snapshot of a query of this type
   */
  protected final void copyInto(AbstractSnapshot<T> snapshot) {
    Objects.requireNonNull(snapshot, "The snapshot is null.").rows.refill(rows);
  }

  @Override
  public final String toString() {
    return rows.spec.name() + " query[" + count() + " matches]";
  }

  private void syncIfPending() {
    if (syncPoints.areChangesPending()) {
      syncPoints.sync("With changes pending, batches()");
    }
  }
}
