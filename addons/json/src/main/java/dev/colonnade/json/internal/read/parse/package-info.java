/** What a file declares, checked against the world's types but with no id or prefab looked up. */
@NullMarked
package dev.colonnade.json.internal.read.parse;

import org.jspecify.annotations.NullMarked;
