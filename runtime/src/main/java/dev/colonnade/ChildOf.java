package dev.colonnade;

/**
 * The built-in relation from a child to its parent, which every world has. Change it with {@link
 * Changes#attach} and {@link Changes#detach}; name it in a query's {@code with} or {@code without};
 * read it through {@link ChildOfView}.
 */
@Relation(exclusive = true, cascade = true)
public record ChildOf() {}
