/** Records commands, counts them against budgets, and replays them. */
@NullMarked
package dev.colonnade.internal.command;

import org.jspecify.annotations.NullMarked;
