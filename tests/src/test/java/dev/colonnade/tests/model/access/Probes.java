package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;
import dev.colonnade.KeyedRandom;
import dev.colonnade.spi.base.AbstractBatch;
import dev.colonnade.spi.base.AbstractQuery;
import dev.colonnade.tests.model.schema.AnyoneQuery;
import dev.colonnade.tests.model.schema.ArenaWorld;
import dev.colonnade.tests.model.schema.GuardQuery;
import dev.colonnade.tests.model.schema.HunterQuery;
import dev.colonnade.tests.model.schema.LonerQuery;
import dev.colonnade.tests.model.schema.MarkedQuery;
import dev.colonnade.tests.model.schema.MoverQuery;
import dev.colonnade.tests.model.schema.Queries.Anyone;
import dev.colonnade.tests.model.schema.Queries.Guard;
import dev.colonnade.tests.model.schema.Queries.Hunter;
import dev.colonnade.tests.model.schema.Queries.Loner;
import dev.colonnade.tests.model.schema.Queries.Marked;
import dev.colonnade.tests.model.schema.Queries.Mover;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Makes the {@link Probe} of each query. */
public final class Probes {
  private final Map<Selection, Probe> probes = new EnumMap<>(Selection.class);

  public Probes(ArenaWorld world) {
    probes.put(Selection.ANYONE, anyone(new AnyoneQuery(world)));
    probes.put(Selection.MOVERS, movers(new MoverQuery(world)));
    probes.put(Selection.GUARDS, guards(new GuardQuery(world)));
    probes.put(Selection.MARKED, marked(new MarkedQuery(world)));
    probes.put(Selection.HUNTERS, hunters(new HunterQuery(world)));
    probes.put(Selection.LONERS, loners(new LonerQuery(world)));
  }

  public Probe get(Selection selection) {
    return probes.get(selection);
  }

  /** A query's matches in walk order. */
  public List<Entity> entities(Selection selection) {
    return Lists.of(get(selection).query().entities());
  }

  private static Probe anyone(AnyoneQuery query) {
    return probe(
        query,
        (Anyone it) -> Visit.anyone(it.entity(), it.health(), it.shield(), it.skin(), it.parent()),
        refilling(query.snapshot(), query::snapshot),
        query::batches,
        Visit::anyone);
  }

  private static Probe movers(MoverQuery query) {
    return probe(
        query,
        (Mover it) -> Visit.mover(it.entity(), it.position(), it.health()),
        refilling(query.snapshot(), query::snapshot),
        query::batches,
        Visit::mover);
  }

  private static Probe guards(GuardQuery query) {
    return probe(
        query,
        (Guard it) -> Visit.guard(it.self().get(), it.shield(), it.team()),
        refilling(query.snapshot(), query::snapshot),
        query::batches,
        Visit::guard);
  }

  private static Probe marked(MarkedQuery query) {
    return probe(
        query,
        (Marked it) -> Visit.marked(it.entity(), it.label()),
        refilling(query.snapshot(), query::snapshot),
        query::batches,
        (batch, row) -> Visit.of(batch.entity(row), Cell.of(batch.label(), row), null));
  }

  private static Probe hunters(HunterQuery query) {
    return probe(
        query,
        (Hunter it) -> Visit.hunter(it.entity(), it.health(), it.targeting()),
        refilling(query.snapshot(), query::snapshot),
        query::batches,
        (batch, row) -> Visit.of(batch.entity(row), Cell.of(batch.health(), row), null));
  }

  private static Probe loners(LonerQuery query) {
    return probe(
        query,
        (Loner it) -> Visit.loner(it.entity(), it.account(), it.team(), it.targeting()),
        refilling(query.snapshot(), query::snapshot),
        query::batches,
        (batch, row) ->
            Visit.of(batch.entity(row), Cell.of(batch.account(), row), null, batch.team()));
  }

  private static <T, B extends AbstractBatch> Probe probe(
      AbstractQuery<T> query,
      Function<T, Visit> read,
      Supplier<? extends Iterable<T>> snapshot,
      Supplier<Iterable<B>> batches,
      BiFunction<B, Integer, Visit> readRow) {
    Function<Entity, T> get = query::get;
    Function<T, Visit> readIfAny = cursor -> cursor == null ? null : read.apply(cursor);
    Function<T, Visit> rereadable = cursor -> Visit.through(cursor, read);
    ToDoubleFunction<T> key = cursor -> read.apply(cursor).row().sortKey();
    return new Probe(
        query,
        get.andThen(readIfAny),
        () -> readIfAny.apply(query.first()),
        map(query, rereadable),
        action -> query.forEach(cursor -> action.accept(rereadable.apply(cursor))),
        map(query.sortedBy(key), rereadable),
        map(query.sortedByKeys(key, cursor -> read.apply(cursor).row().tieBreaker()), rereadable),
        map(query.shuffled(KeyedRandom.of(1)), rereadable),
        map(query.parentsFirst(), rereadable),
        () -> map(batches.get(), batch -> rows(batch, readRow)),
        () -> map(snapshot.get(), read),
        hook -> query.onEnter((entity, row) -> hook.accept(entity, rereadable.apply(row))),
        hook -> query.onExit((entity, row) -> hook.accept(entity, rereadable.apply(row))));
  }

  private static <S> Supplier<S> refilling(S snapshot, Consumer<S> refill) {
    return () -> {
      refill.accept(snapshot);
      return snapshot;
    };
  }

  static <B extends AbstractBatch> List<Visit> rows(B batch, BiFunction<B, Integer, Visit> read) {
    return IntStream.range(batch.from(), batch.to())
        .mapToObj(row -> read.apply(batch, row))
        .toList();
  }

  /** Unlike a stream, this makes exactly the calls that a for loop would, at the same moments. */
  private static <A, B> Iterable<B> map(Iterable<A> items, Function<A, B> convert) {
    return () -> {
      Iterator<A> source = items.iterator();
      return new Iterator<>() {
        @Override
        public boolean hasNext() {
          return source.hasNext();
        }

        @Override
        public B next() {
          return convert.apply(source.next());
        }
      };
    };
  }
}
