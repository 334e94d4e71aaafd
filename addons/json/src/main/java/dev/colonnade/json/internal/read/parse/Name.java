package dev.colonnade.json.internal.read.parse;

/** An id or a prefab's name, and the token that has it. */
public record Name(String text, int at) {}
