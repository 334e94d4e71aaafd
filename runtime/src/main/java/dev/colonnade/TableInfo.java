package dev.colonnade;

import java.util.List;

/**
 * The size of one table: the storage of the entities that have one exact set of components.
 *
 * @param components the names of its components and relations, with the value of each shared one
 * @param rows the rows in use, counting those that the next sync point will vacate
 * @param capacity the rows that it has memory for
 * @param bytes the size of its arrays, at 4 bytes for a reference
 */
public record TableInfo(List<String> components, int rows, int capacity, long bytes) {}
