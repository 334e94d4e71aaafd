package dev.colonnade.spi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What a query or a {@code ForEach} system matches and uses, apart from any world. */
public final class QuerySpec {
  private final String name;
  private final List<Term> terms = new ArrayList<>();
  private final List<Layout<?>> with = new ArrayList<>();
  private final List<Layout<?>> without = new ArrayList<>();
  private final List<Layout<?>> anyOf = new ArrayList<>();

  /**
   * Starts a query that matches every entity.
   *
   * @param name its name in messages
   */
  public QuerySpec(String name) {
    this.name = name;
  }

  /**
   * Adds the next term, from 0.
   *
   * @param layout a component with fields, or an exclusive relation
   * @param access how it is used
   * @return this
   */
  public QuerySpec term(Layout<?> layout, Access access) {
    terms.add(new Term(ofEntities(layout), access));
    return this;
  }

  /**
   * Adds the next term, but refuses a layout whose rows the code was not generated to address.
   *
   * @param layout a component with fields, or an exclusive relation
   * @param access how it is used
   * @param storage whichever of {@link Layout#SHARED} and {@link Layout#RELATION} it had, or 0
   * @return this
   */
  public QuerySpec term(Layout<?> layout, Access access, int storage) {
    if (layout.is(Layout.SHARED) != (storage == Layout.SHARED)
        || layout.is(Layout.RELATION) != (storage == Layout.RELATION)) {
      throw StaleCode.mismatch(name, layout);
    }
    return term(layout, access);
  }

  /**
   * Requires a component or relation.
   *
   * @param layout its layout
   * @return this
   */
  public QuerySpec with(Layout<?> layout) {
    with.add(ofEntities(layout));
    return this;
  }

  /**
   * Excludes a component or relation.
   *
   * @param layout its layout
   * @return this
   */
  public QuerySpec without(Layout<?> layout) {
    without.add(ofEntities(layout));
    return this;
  }

  /**
   * Adds to the group of which at least one is required.
   *
   * @param layout a component's or relation's layout
   * @return this
   */
  public QuerySpec anyOf(Layout<?> layout) {
    anyOf.add(ofEntities(layout));
    return this;
  }

  /** {@return the name in messages} */
  public String name() {
    return name;
  }

  /** {@return the terms, in order} */
  public List<Term> terms() {
    return Collections.unmodifiableList(terms);
  }

  /** {@return what {@link #with} was given} */
  public List<Layout<?>> required() {
    return Collections.unmodifiableList(with);
  }

  /** {@return what {@link #without} was given} */
  public List<Layout<?>> excluded() {
    return Collections.unmodifiableList(without);
  }

  /** {@return what {@link #anyOf} was given} */
  public List<Layout<?>> alternatives() {
    return Collections.unmodifiableList(anyOf);
  }

  private Layout<?> ofEntities(Layout<?> layout) {
    if (layout.is(Layout.SINGLETON | Layout.EVENT)) {
      throw StaleCode.mismatch(name, layout);
    }
    return layout;
  }
}
