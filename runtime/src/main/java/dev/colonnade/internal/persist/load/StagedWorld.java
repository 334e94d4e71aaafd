package dev.colonnade.internal.persist.load;

import dev.colonnade.Time;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.template.Template;
import java.util.List;
import java.util.Map;

/**
 * A save in the types of today's schema, which a world can take without any further check.
 *
 * @param time its time
 * @param slots its handle allocator's state
 * @param singletons by type, a column of one row for each singleton that the save has
 * @param entities the rows and edges
 * @param handles the handles of each group of those
 */
public record StagedWorld(
    Time time,
    SavedSlots slots,
    Map<Integer, Column> singletons,
    Template entities,
    List<long[]> handles) {}
