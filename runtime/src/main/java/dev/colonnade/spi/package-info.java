/**
 * What generated code declares and calls. Programs do not use it directly, but library jars contain
 * generated code, so it stays compatible like the API.
 *
 * <p>Entities are their {@code long} bits here. A <em>type id</em> is a layout's position in its
 * {@link dev.colonnade.spi.SchemaSpec}, and a <em>term</em> is a position in a {@link
 * dev.colonnade.spi.QuerySpec}. A value's address is a generated columns object and a row.
 */
@NullMarked
package dev.colonnade.spi;

import org.jspecify.annotations.NullMarked;
