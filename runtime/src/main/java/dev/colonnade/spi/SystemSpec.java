package dev.colonnade.spi;

import dev.colonnade.Commands;
import dev.colonnade.EntityQuery;
import dev.colonnade.SystemTask;
import dev.colonnade.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A system's generated body and all that it takes, from which schedules work out conflicts. */
public final class SystemSpec implements SystemTask {
  /**
   * Where a system's batches come from.
   *
   * @param <Q> the generated query
   * @param query its constructor
   * @param batches its method of that name
   */
  public record BatchSource<Q extends EntityQuery>(
      Function<World, Q> query, Function<Q, Iterable<?>> batches) {}

  private final String name;
  private final Consumer<SystemContext> body;
  private final List<Function<World, EntityQuery>> queries = new ArrayList<>();
  private final List<Function<World, ?>> indexes = new ArrayList<>();
  private final List<Term> singletons = new ArrayList<>();
  private final List<Class<?>> worldTypes = new ArrayList<>();
  private final List<Class<?>> commandsTypes = new ArrayList<>();
  private @Nullable QuerySpec rows;
  private @Nullable BatchSource<?> batches;
  private @Nullable Object instance;
  private boolean parallel;

  /**
   * Starts a sequential {@code Run} system that takes nothing.
   *
   * @param name the class and method
   * @param body calls the user's method: once, or for each row of the context's walk
   */
  public SystemSpec(String name, Consumer<SystemContext> body) {
    this.name = name;
    this.body = body;
  }

  /**
   * Makes this a {@code ForEach} system.
   *
   * @param rows what it matches
   * @return this
   */
  public SystemSpec forEach(QuerySpec rows) {
    this.rows = rows;
    return this;
  }

  /**
   * Makes this a {@code ForEach} system that takes the batches of a query.
   *
   * @param <Q> the generated query
   * @param query its constructor
   * @param batches its method of that name
   * @return this
   */
  public <Q extends EntityQuery> SystemSpec forEachBatch(
      Function<World, Q> query, Function<Q, Iterable<?>> batches) {
    this.batches = new BatchSource<>(query, batches);
    return this;
  }

  /**
   * Lets the system leave the caller's thread.
   *
   * @return this
   */
  public SystemSpec parallel() {
    parallel = true;
    return this;
  }

  /**
   * Notes the receiver of an instance method.
   *
   * @param instance the receiver
   * @return this
   */
  public SystemSpec on(Object instance) {
    this.instance = Objects.requireNonNull(instance, name + " needs an instance, but got null.");
    return this;
  }

  /**
   * Notes a world parameter.
   *
   * @param type its declared type
   * @return this
   */
  public SystemSpec takesWorld(Class<? extends World> type) {
    worldTypes.add(type);
    return this;
  }

  /**
   * Notes a commands parameter.
   *
   * @param type its declared type
   * @return this
   */
  public SystemSpec takesCommands(Class<? extends Commands> type) {
    commandsTypes.add(type);
    return this;
  }

  /**
   * Notes a query parameter.
   *
   * @param constructor the generated query's constructor
   * @return this
   */
  public SystemSpec takesQuery(Function<World, EntityQuery> constructor) {
    queries.add(constructor);
    return this;
  }

  /**
   * Notes an index parameter. It conflicts with nothing, since no parallel system changes a key.
   *
   * @param constructor the generated index's constructor
   * @return this
   */
  public SystemSpec takesIndex(Function<World, ?> constructor) {
    indexes.add(constructor);
    return this;
  }

  /**
   * Notes a singleton parameter.
   *
   * @param layout the singleton
   * @param access {@code READ} or {@code WRITE}
   * @return this
   */
  public SystemSpec takesSingleton(Layout<?> layout, Access access) {
    if (!layout.is(Layout.SINGLETON)) {
      throw StaleCode.mismatch(name, layout);
    }
    singletons.add(new Term(layout, access));
    return this;
  }

  /**
   * Refuses a query that has changed, since the processor allowed it, so that threads would race.
   *
   * @param own what the system is called for, or null if it is called once
   * @param query a query that it takes
   */
  public void requireNoRace(@Nullable QuerySpec own, QuerySpec query) {
    if (!parallel || own == null) {
      return;
    }
    for (Term term : query.terms()) {
      Layout<?> layout = term.layout();
      if (term.access().writes()
          || own.terms().stream().anyMatch(it -> it.access().writes() && it.layout() == layout)) {
        String race = "its threads would race on " + layout + " through " + query.name();
        throw StaleCode.error(name, "a query has changed, and " + race, null);
      }
    }
  }

  @Override
  public String name() {
    return name;
  }

  /** {@return the generated body} */
  public Consumer<SystemContext> body() {
    return body;
  }

  /** {@return what {@link #forEach} was given, or null} */
  public @Nullable QuerySpec rows() {
    return rows;
  }

  /** {@return what {@link #forEachBatch} was given, or null} */
  public @Nullable BatchSource<?> batches() {
    return batches;
  }

  /** {@return whether the system may leave the caller's thread} */
  public boolean isParallel() {
    return parallel;
  }

  /** {@return the receiver, or null for a static method} */
  public @Nullable Object instance() {
    return instance;
  }

  /** {@return the declared types of the world parameters} */
  public List<Class<?>> worldTypes() {
    return Collections.unmodifiableList(worldTypes);
  }

  /** {@return the declared types of the commands parameters} */
  public List<Class<?>> commandsTypes() {
    return Collections.unmodifiableList(commandsTypes);
  }

  /** {@return the constructors of the query parameters} */
  public List<Function<World, EntityQuery>> queries() {
    return Collections.unmodifiableList(queries);
  }

  /** {@return the constructors of the index parameters} */
  public List<Function<World, ?>> indexes() {
    return Collections.unmodifiableList(indexes);
  }

  /** {@return the singleton parameters} */
  public List<Term> singletons() {
    return Collections.unmodifiableList(singletons);
  }

  @Override
  public String toString() {
    return name;
  }
}
