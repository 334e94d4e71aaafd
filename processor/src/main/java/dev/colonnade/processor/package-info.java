/**
 * Colonnade's annotation processor. It works in three stages: {@code read} turns elements into the
 * {@code model} or into a {@code problem}, and {@code write} turns the model into source files.
 */
@NullMarked
package dev.colonnade.processor;

import org.jspecify.annotations.NullMarked;
