package doors;

import dev.colonnade.*;
import doors.DoorQuery.Batch;

public final class Doors {
  @Component public record Seen(long bits, int turns) {}
  @Schema({Handle.class, Seen.class}) public interface House {}
  @Query public interface Door { HandleView handle(); dev.colonnade.HandleView self(); SeenRef seen(); }

  private Doors() {}

  @ForEach
  static void look(HandleView handle, dev.colonnade.HandleView self, SeenRef seen) {
    seen.set(self.bits(), handle.turns());
  }

  @ForEach
  static void twice(Batch batch) {
    batch.seen().turns()[batch.from()] *= 2;
  }
}
