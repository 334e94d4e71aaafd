package dev.colonnade.tests.model.schema;

import dev.colonnade.Bundle;
import dev.colonnade.tests.model.schema.Components.Account;
import dev.colonnade.tests.model.schema.Components.Frozen;
import dev.colonnade.tests.model.schema.Components.Health;
import dev.colonnade.tests.model.schema.Components.Label;
import dev.colonnade.tests.model.schema.Components.Memory;
import dev.colonnade.tests.model.schema.Components.Position;
import dev.colonnade.tests.model.schema.Components.Shield;
import dev.colonnade.tests.model.schema.Components.Stunned;
import dev.colonnade.tests.model.schema.Components.Team;

/** Bundles whose members are not in name order, so that the two hook orders differ. */
public final class Bundles {
  private Bundles() {}

  @Bundle
  public record Mote(Position position, Health health) {}

  @Bundle
  public record Soldier(
      Team team, Position position, Shield shield, Health health, Account account) {}

  @Bundle
  public record Ghost(Stunned stunned, Label label, Memory memory, Frozen frozen) {}
}
