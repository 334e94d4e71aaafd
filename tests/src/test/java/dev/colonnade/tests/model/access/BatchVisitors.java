package dev.colonnade.tests.model.access;

import dev.colonnade.ForEach;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.model.schema.AnyoneQuery;
import dev.colonnade.tests.model.schema.ArenaCommands;
import dev.colonnade.tests.model.schema.ArenaWorld;
import dev.colonnade.tests.model.schema.GuardQuery;
import dev.colonnade.tests.model.schema.MoverQuery;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Batch systems for some of the queries, which hand each batch's rows to a callback. */
public final class BatchVisitors {
  private final BiConsumer<List<Visit>, ArenaCommands> visitor;

  public BatchVisitors(BiConsumer<List<Visit>, ArenaCommands> visitor) {
    this.visitor = visitor;
  }

  public Optional<SystemTask> serial(Selection selection) {
    return switch (selection) {
      case ANYONE -> Optional.of(BatchVisitorsSystems.anyone(this));
      case GUARDS -> Optional.of(BatchVisitorsSystems.guards(this));
      default -> Optional.empty();
    };
  }

  public SystemTask parallelMovers() {
    return BatchVisitorsSystems.moversInParallel(this);
  }

  @ForEach
  void anyone(AnyoneQuery.Batch batch, ArenaCommands commands, ArenaWorld world) {
    visitor.accept(Probes.rows(batch, Visit::anyone), commands);
  }

  @ForEach
  void guards(GuardQuery.Batch batch, ArenaCommands commands, ArenaWorld world) {
    visitor.accept(Probes.rows(batch, Visit::guard), commands);
  }

  @ForEach(parallel = true)
  void moversInParallel(MoverQuery.Batch batch, ArenaCommands commands) {
    visitor.accept(Probes.rows(batch, Visit::mover), commands);
  }
}
