package dev.colonnade.internal.schedule;

import dev.colonnade.Commands;
import dev.colonnade.World;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.world.SyncPoints;
import dev.colonnade.spi.ChangeSink;
import java.util.function.Function;

/** The world that a schedule runs on, and how to wrap a segment in its generated commands type. */
record Host(
    WorldData data,
    SyncPoints syncPoints,
    World world,
    Function<ChangeSink, ? extends Commands> newCommands) {}
