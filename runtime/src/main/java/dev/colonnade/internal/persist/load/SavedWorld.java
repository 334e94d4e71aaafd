package dev.colonnade.internal.persist.load;

import dev.colonnade.Time;
import java.util.List;

/**
 * Everything that a save holds.
 *
 * @param time its time
 * @param singletons one row of each singleton
 * @param tables its tables
 * @param slots the state of its handle allocator
 * @param relations its edges
 */
record SavedWorld(
    Time time,
    List<SavedRows> singletons,
    List<SavedTable> tables,
    SavedSlots slots,
    List<SavedEdges> relations) {}
