package dev.colonnade.tests.model.schema;

import dev.colonnade.Schema;
import dev.colonnade.tests.model.schema.Bundles.Ghost;
import dev.colonnade.tests.model.schema.Bundles.Mote;
import dev.colonnade.tests.model.schema.Bundles.Soldier;
import dev.colonnade.tests.model.schema.Components.Climate;
import dev.colonnade.tests.model.schema.Components.Score;
import dev.colonnade.tests.model.schema.Components.Skin;
import dev.colonnade.tests.model.schema.Events.Hit;
import dev.colonnade.tests.model.schema.Events.Ping;
import dev.colonnade.tests.model.schema.Relations.DependsOn;
import dev.colonnade.tests.model.schema.Relations.Likes;
import dev.colonnade.tests.model.schema.Relations.Targeting;

/** The schema of the world under test. */
@Schema({
  Mote.class,
  Soldier.class,
  Ghost.class,
  Skin.class,
  Climate.class,
  Score.class,
  Hit.class,
  Ping.class,
  DependsOn.class,
  Likes.class,
  Targeting.class
})
public interface Arena {}
