package dev.colonnade.json.internal.read.text;

/** A problem, and where an editor shows it. */
public record Finding(int line, int column, String path, String message) {}
