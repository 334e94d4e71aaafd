package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.EntityQuery;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Probes;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.schema.ArenaChanges;
import java.util.List;

/** The changes to every match of a query. */
public final class QueryVerbs {
  private QueryVerbs() {}

  /** A verb that is a sync point on the world. */
  public interface QueryWide extends Verb {
    Selection selection();

    void callOn(ArenaChanges on, EntityQuery query, Operands with);

    void applyTo(ModelWorld model, List<Entity> matches, Operands with);

    @Override
    default List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
      callOn(on, probes.get(selection()).query(), with);
      return List.of();
    }

    @Override
    default void apply(ModelWorld model, Operands with, List<Entity> returned) {
      applyTo(model, model.state().matching(selection()), with);
    }

    @Override
    default List<Entity> names(Operands with) {
      return List.of();
    }
  }

  public record AddAll(Selection selection, Kind kind) implements QueryWide {
    @Override
    public void callOn(ArenaChanges on, EntityQuery query, Operands with) {
      kind.add(on, query, with.value(kind));
    }

    @Override
    public void applyTo(ModelWorld model, List<Entity> matches, Operands with) {
      matches.forEach(match -> model.add(match, kind, with.value(kind)));
    }
  }

  public record RemoveAll(Selection selection, Kind kind) implements QueryWide {
    @Override
    public void callOn(ArenaChanges on, EntityQuery query, Operands with) {
      kind.remove(on, query);
    }

    @Override
    public void applyTo(ModelWorld model, List<Entity> matches, Operands with) {
      matches.forEach(match -> model.remove(match, kind));
    }
  }

  public record DestroyAll(Selection selection) implements QueryWide {
    @Override
    public void callOn(ArenaChanges on, EntityQuery query, Operands with) {
      on.destroy(query);
    }

    @Override
    public void applyTo(ModelWorld model, List<Entity> matches, Operands with) {
      model.destroy(matches);
    }
  }
}
