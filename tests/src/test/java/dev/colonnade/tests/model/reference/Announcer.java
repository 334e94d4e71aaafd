package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Call;
import dev.colonnade.tests.model.access.Ear;
import dev.colonnade.tests.model.access.Row;
import dev.colonnade.tests.model.access.Selection;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Knows who listens, and queues the calls that they are due. */
public final class Announcer {
  public record Due(Ear ear, Call call) {}

  public record Occasion(Ear.Sound sound, Cause cause) {}

  private final List<Ear> ears = new ArrayList<>();
  private final Set<Occasion> occasions = new HashSet<>();
  private List<Due> queue = new ArrayList<>();

  /** The ears for a sound, in order of registration. */
  public List<Ear> ears(Ear.Sound sound) {
    return ears.stream().filter(ear -> ear.sound() == sound).toList();
  }

  public boolean isEmpty() {
    return queue.isEmpty();
  }

  public boolean holds(Ear.Sound sound) {
    return queue.stream().anyMatch(due -> due.ear.sound() == sound);
  }

  /** Empties the queue, and returns what it held. */
  public List<Due> take() {
    List<Due> taken = queue;
    queue = new ArrayList<>();
    return taken;
  }

  /** Every occasion on which a call has been due. */
  public Set<Occasion> occasions() {
    return occasions;
  }

  public void close(Ear ear) {
    ears.remove(ear);
    queue.removeIf(due -> due.ear.equals(ear));
  }

  void open(Ear ear) {
    ears.add(ear);
  }

  void announce(Ear.Sound sound, Object subject, Call call, Cause cause) {
    for (Ear ear : ears) {
      if (ear.sound() == sound && ear.subject().equals(subject)) {
        add(ear, call, cause);
      }
    }
  }

  /** Makes an edit, and returns its calls instead of queueing them. */
  List<Due> withhold(Runnable edit) {
    List<Due> earlier = take();
    edit.run();
    List<Due> withheld = queue;
    queue = earlier;
    return withheld;
  }

  void release(List<Due> withheld) {
    queue.addAll(withheld);
  }

  /** An entity's row in each query that it matches and that has a listener. */
  Map<Selection, Row> rows(ModelState state, Entity entity) {
    Map<Selection, Row> rows = new EnumMap<>(Selection.class);
    for (Ear ear : ears) {
      if (ear.subject() instanceof Selection selection) {
        rows.computeIfAbsent(selection, it -> state.row(entity, it));
      }
    }
    return rows;
  }

  void exits(Map<Selection, Row> before, Map<Selection, Row> after, Cause cause) {
    forEachOnlyIn(
        before,
        after,
        Ear.Sound.EXIT,
        (ear, row) -> add(ear, new Call(row.entity(), row, null), cause));
  }

  void entries(Map<Selection, Row> before, Map<Selection, Row> after, Cause cause) {
    forEachOnlyIn(
        after,
        before,
        Ear.Sound.ENTRY,
        (ear, row) -> add(ear, new Call(row.entity(), null, row), cause));
  }

  private void forEachOnlyIn(
      Map<Selection, Row> rows,
      Map<Selection, Row> others,
      Ear.Sound sound,
      BiConsumer<Ear, Row> action) {
    for (Ear ear : ears) {
      if (ear.sound() == sound
          && ear.subject() instanceof Selection selection
          && rows.containsKey(selection)
          && !others.containsKey(selection)) {
        action.accept(ear, rows.get(selection));
      }
    }
  }

  private void add(Ear ear, Call call, Cause cause) {
    queue.add(new Due(ear, call));
    occasions.add(new Occasion(ear.sound(), cause));
  }
}
