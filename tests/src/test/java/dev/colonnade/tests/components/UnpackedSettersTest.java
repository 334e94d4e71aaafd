package dev.colonnade.tests.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Schema;
import java.time.DayOfWeek;
import org.junit.jupiter.api.Test;

/** A setter that takes each field may skip building the record, but never the user's code. */
class UnpackedSettersTest {
  @Component
  record Gauge(int level) {
    Gauge {
      if (level < 0) {
        throw new IllegalArgumentException();
      }
    }
  }

  @Component
  record Boiler(int number, Gauge gauge) {}

  @Component
  record Dial(int offset, int angle) {
    @Override
    public int angle() {
      return angle % 360;
    }
  }

  record Slot(DayOfWeek day, Entity owner) {}

  @Component
  record Booking(int room, Slot slot) {}

  @Schema({Gauge.class, Boiler.class, Dial.class, Booking.class})
  interface Plant {}

  private final PlantWorld world = PlantWorld.create();
  private final Entity entity = world.spawn();

  @Test
  void aConstructorRunsAtAnyDepth() {
    world.addGauge(entity, 1);
    world.addBoiler(entity, 1, 1);

    assertThatIllegalArgumentException().isThrownBy(() -> world.gaugeRef(entity).set(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> world.setGauge(entity, -1));
    assertThatIllegalArgumentException().isThrownBy(() -> world.boilerRef(entity).set(2, -1));
    assertThatIllegalArgumentException().isThrownBy(() -> world.setBoiler(entity, 2, -1));
    assertThat(world.getBoiler(entity)).isEqualTo(new Boiler(1, new Gauge(1)));
  }

  @Test
  void anAccessorRuns() {
    world.addDial(entity, 0, 0);

    world.dialRef(entity).set(0, 370);
    assertThat(world.dialRef(entity).angle()).isEqualTo(10);
    world.setDial(entity, 0, 380);
    assertThat(world.dialRef(entity).angle()).isEqualTo(20);
  }

  @Test
  void aPlainRecordStillRefusesNullBeforeItStoresAnything() {
    world.addBooking(entity, 1, DayOfWeek.MONDAY, Entity.NONE);
    world.bookingRef(entity).set(2, DayOfWeek.FRIDAY, entity);

    assertThatNullPointerException()
        .isThrownBy(() -> world.bookingRef(entity).set(3, null, entity))
        .withMessageContaining("Booking.slot.day");
    assertThatNullPointerException()
        .isThrownBy(() -> world.setBooking(entity, 3, DayOfWeek.SUNDAY, null))
        .withMessageContaining("Booking.slot.owner");
    assertThat(world.getBooking(entity))
        .isEqualTo(new Booking(2, new Slot(DayOfWeek.FRIDAY, entity)));
  }
}
