package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Probes;
import dev.colonnade.tests.model.schema.ArenaChanges;
import java.util.List;

/** The changes to relations. */
public final class EdgeVerbs {
  private EdgeVerbs() {}

  /** A verb that names a relation. */
  public interface OnEdge extends Verb {
    Link link();
  }

  public record AddEdge(Link link) implements OnEdge {
    @Override
    public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
      link.add(on, with.entity(), with.other(), with.n());
      return List.of();
    }

    @Override
    public void apply(ModelWorld model, Operands with, List<Entity> returned) {
      model.link(with.entity(), with.other(), link, link.value(with.n()));
    }

    @Override
    public List<Entity> names(Operands with) {
      return List.of(with.entity(), with.other());
    }

    @Override
    public boolean isRefused(ModelState state, Operands with) {
      return OnEdge.super.isRefused(state, with)
          || (link == Link.CHILD_OF && closesCycle(state, with));
    }

    private static boolean closesCycle(ModelState state, Operands with) {
      return with.entity().equals(with.other())
          || state.ancestors(with.other()).contains(with.entity());
    }
  }

  public record RemoveEdge(Link link) implements OnEdge {
    @Override
    public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
      link.remove(on, with.entity(), with.other());
      return List.of();
    }

    @Override
    public void apply(ModelWorld model, Operands with, List<Entity> returned) {
      if (link == Link.CHILD_OF) {
        model.unlinkTargets(with.entity(), link);
      } else {
        model.unlink(with.entity(), with.other(), link);
      }
    }

    @Override
    public List<Entity> names(Operands with) {
      return link == Link.CHILD_OF ? List.of(with.entity()) : List.of(with.entity(), with.other());
    }
  }
}
