package dev.colonnade.tests.model.lockstep;

import dev.colonnade.tests.model.reference.ModelBuffer;
import dev.colonnade.tests.model.schema.ArenaCommands;
import dev.colonnade.tests.model.schema.ArenaWorld;
import java.util.EnumMap;
import java.util.Map;

/** A real buffer and its model. */
record Buffer(ArenaCommands real, ModelBuffer model) {
  static Map<Route, Buffer> allOf(ArenaWorld world) {
    Map<Route, Buffer> buffers = new EnumMap<>(Route.class);
    buffers.put(Route.DEFAULT_BUFFER, unlimited(world.commands()));
    buffers.put(Route.LOCKED_BUFFER, unlimited(world.createCommands()));
    buffers.put(Route.LOCAL_BUFFER, unlimited(world.createLocalCommands()));
    buffers.put(Route.SMALL_BUDGET, new Buffer(world.createCommands(12), new ModelBuffer(12)));
    buffers.put(
        Route.LARGE_LOCAL_BUDGET, new Buffer(world.createLocalCommands(150), new ModelBuffer(150)));
    return buffers;
  }

  private static Buffer unlimited(ArenaCommands real) {
    return new Buffer(real, new ModelBuffer(ModelBuffer.NO_BUDGET));
  }
}
