/**
 * Entities apart from any world, as a prefab or a save holds them: how they are collected, and how
 * they are put into a world's tables.
 */
@NullMarked
package dev.colonnade.internal.template;

import org.jspecify.annotations.NullMarked;
