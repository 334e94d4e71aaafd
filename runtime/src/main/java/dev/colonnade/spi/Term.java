package dev.colonnade.spi;

/**
 * One value that a query or system uses.
 *
 * @param layout the component, singleton or exclusive relation
 * @param access how it is used
 */
public record Term(Layout<?> layout, Access access) {}
