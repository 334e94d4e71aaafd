package dev.colonnade.tests.model.lockstep;

import dev.colonnade.Subscription;
import dev.colonnade.tests.model.access.Call;
import dev.colonnade.tests.model.access.Ear;
import dev.colonnade.tests.model.access.Visit;
import dev.colonnade.tests.model.reference.Announcer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Registers and closes hooks, on the world and the model alike. */
public final class Ears {
  private final Lockstep both;
  private final Map<Ear, List<Subscription>> subscriptions = new LinkedHashMap<>();

  Ears(Lockstep both) {
    this.both = both;
  }

  /** Makes these the ears that are open. Those open already keep their subscriptions. */
  public void keepOnly(List<Ear> ears) {
    List.copyOf(subscriptions.keySet()).stream()
        .filter(it -> !ears.contains(it))
        .forEach(this::close);
    ears.forEach(this::open);
  }

  public void open(Ear ear) {
    if (!subscriptions.containsKey(ear)) {
      both.model.listen(ear);
      subscriptions.put(
          ear, ear.subscribe(both.world, both.probes, (call, row) -> hear(ear, call, row)));
    }
  }

  public void toggle(Ear ear) {
    if (subscriptions.containsKey(ear)) {
      close(ear);
    } else {
      open(ear);
    }
  }

  private void close(Ear ear) {
    subscriptions.remove(ear).forEach(Subscription::close);
    both.model.announcer().close(ear);
    both.hooks.excuse(ear);
  }

  private void hear(Ear ear, Call call, Visit row) {
    if (ear.sound() == Ear.Sound.RESTORE) {
      both.timeline.hearRestore(ear);
    } else {
      both.hooks.hear(new Announcer.Due(ear, call), row);
    }
  }
}
