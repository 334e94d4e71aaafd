package dev.colonnade.internal.schedule;

import dev.colonnade.Commands;
import dev.colonnade.World;
import dev.colonnade.internal.schedule.time.Progress;
import dev.colonnade.internal.schedule.time.Stopwatch;
import dev.colonnade.internal.world.SyncPoints;
import dev.colonnade.spi.ChangeSink;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What all of a schedule's steps share: a world, its commands type, threads and runs. */
record Host(
    SyncPoints syncPoints,
    World world,
    Function<ChangeSink, ? extends Commands> newCommands,
    @Nullable Workers workers,
    Segments segments,
    Stopwatch stopwatch,
    Overlap overlap,
    Progress progress) {}
