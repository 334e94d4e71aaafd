package dev.colonnade.tests.model.script;

import dev.colonnade.Time;
import dev.colonnade.tests.model.access.Recipe;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.lockstep.Scope;
import java.util.List;

/** The steps that act on a buffer or on the whole world. */
final class WorldSteps {
  private WorldSteps() {}

  record Sync() implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.syncPoints.sync();
    }
  }

  record Apply(Route route) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.edits.apply(route);
    }
  }

  record Discard(Route route) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.edits.discard(route);
    }
  }

  record Drain() implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.edits.drain();
    }
  }

  record Reserve(Recipe recipe, int count) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.syncPoints.cross(() -> recipe.reserve(both.world, count));
    }
  }

  record Trim() implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.syncPoints.cross(both.world::trim);
    }
  }

  /** Enough sync points for every empty table to be freed. */
  record Idle() implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      for (int i = 0; i <= 1000; i++) {
        both.syncPoints.sync();
      }
    }
  }

  record Clear() implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.timeline.clear();
    }
  }

  record ResetTime(Time time) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.timeline.resetTime(time);
    }
  }

  record Mark() implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.timeline.mark();
    }
  }

  record RollBack() implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.timeline.rollBack();
    }
  }

  record Save() implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.timeline.keepSave();
    }
  }

  record Load() implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.timeline.reload();
    }
  }

  record Merge() implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.timeline.merge();
    }
  }

  /** Steps with no comparison between them, in case looking at the world repairs it. */
  record Together(List<Step> steps) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      steps.forEach(step -> step.run(both, scope));
    }
  }
}
