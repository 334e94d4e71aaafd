// Frozen with release 0.1.0. Never change this file.
package tour;

import dev.colonnade.ChildOfView;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Maybe;
import dev.colonnade.Run;
import dev.colonnade.Time;
import java.util.Set;
import java.util.TreeSet;
import tour.data.ChasesView;
import tour.data.Data.Frozen;
import tour.data.Data.Health;
import tour.data.Data.Position;
import tour.data.Data.Score;
import tour.data.Data.Shield;
import tour.data.Data.Team;
import tour.data.HealthRef;
import tour.data.ScoreRef;
import tour.data.ScoreView;
import tour.data.ShieldRef;
import tour.data.TeamView;
import tour.data.VelocityView;

/** A system for each kind of parameter and filter that {@code Physics} lacks. */
final class Rules {
  final Set<String> seen = new TreeSet<>();

  @ForEach(
      with = Position.class,
      anyOf = {Frozen.class, Shield.class})
  void inspect(
      Team team,
      @Maybe Health health,
      @Maybe ShieldRef shield,
      @Maybe VelocityView velocity,
      Score score) {
    if (shield != null) {
      shield.power(shield.power() + score.points());
    }
    seen.add(
        team.colour()
            + " "
            + (health == null ? "-" : health.points())
            + " "
            + (velocity == null ? "-" : velocity.y()));
  }

  @ForEach
  void follow(ChasesView chases, @Maybe ChildOfView parent, TeamView team, LivingQuery living) {
    seen.add(
        team.colour()
            + " chases "
            + living.get(chases.target()).health().points()
            + " at "
            + chases.speed()
            + (parent == null
                ? " alone"
                : " under " + living.get(parent.target()).health().points()));
  }

  /** Changes rows that its own loop has yet to reach. */
  @ForEach
  static void spread(Entity entity, HealthRef health, GameWorld world, LivingQuery living) {
    for (Entity other : living.entities()) {
      world.addShield(other, 1);
    }
    world.addFrozen(entity);
    health.points(health.points() + 10);
  }

  @ForEach(with = Frozen.class)
  static void tally(ScoreRef score) {
    score.points(score.points() + 1);
  }

  @Run(parallel = true)
  static void launch(GameCommands commands, ScoreView score) {
    for (int i = 0; i < score.points(); i++) {
      commands.spawn(Game.missile(i));
    }
  }

  @Run
  void census(LivingQuery living, Time time) {
    seen.add(living.count() + " living at " + time.delta());
  }
}
