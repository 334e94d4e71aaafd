/**
 * The door for tools, such as editors, inspectors and file formats, which learn a world's types at
 * run time. It uses no reflection. Start at {@link dev.colonnade.dynamic.DynamicWorld#of}.
 */
@NullMarked
package dev.colonnade.dynamic;

import org.jspecify.annotations.NullMarked;
