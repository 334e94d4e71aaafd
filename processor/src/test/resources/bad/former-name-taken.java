package bad;

import dev.colonnade.*;

class Cases {
  @Component @FormerName("Same") record Same(int x) {} // error: gives its current name, Same, as a former one
  @Component record Size(
      int width,
      @FormerName("width") int height) {} // error: makes the name width in a save mean both Size.height and Size.width
  enum Mood {
    CALM,
    @FormerName("CALM") ANGRY // error: makes the name CALM in a save mean both ANGRY and CALM
  }
  @Component record Temper(Mood mood) {}
  @Component record Speed(float value) {}
  @Component @FormerName("Speed") record Velocity(float value) {}
  @Schema({Speed.class, Velocity.class}) interface Game {} // error: makes the name Speed in a save mean both bad.Cases.Velocity and bad.Cases.Speed
}
