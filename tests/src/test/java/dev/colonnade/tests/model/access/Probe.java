package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;
import dev.colonnade.EntityQuery;
import dev.colonnade.Hook;
import dev.colonnade.Subscription;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A generated query, with every way of reading it giving {@link Visit}s. The iterables are kept for
 * the world's life, so that their reused memory is tested.
 *
 * @param shuffled has the same draw for every query
 * @param snapshot refills and returns the same snapshot on each call
 */
public record Probe(
    EntityQuery query,
    Function<Entity, Visit> lookup,
    Supplier<Visit> first,
    Iterable<Visit> rows,
    Consumer<Consumer<Visit>> forEach,
    Iterable<Visit> sorted,
    Iterable<Visit> sortedByTwoKeys,
    Iterable<Visit> shuffled,
    Iterable<Visit> parentsFirst,
    Supplier<Iterable<List<Visit>>> batches,
    Supplier<Iterable<Visit>> snapshot,
    Function<Hook<Visit>, Subscription> onEnter,
    Function<Hook<Visit>, Subscription> onExit) {}
