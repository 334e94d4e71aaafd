package dev.colonnade.json.internal.read.text;

import java.io.Serializable;

/** A problem, and where an editor shows it. */
public record Finding(int line, int column, String path, String message) implements Serializable {}
