package bad;

import dev.colonnade.*;

class Cases {
  @Component record Health(int points) {}
  @Singleton(name = "Health") record Total(int points) {}
  @Schema({Health.class, Total.class}) interface Game {} // error: holds bad.Cases.Health and bad.Cases.Total, which are both named Health
  @Relation(name = "ChildOf") record Parent() {}
  @Schema(Parent.class) interface Family {} // error: holds dev.colonnade.ChildOf and bad.Cases.Parent
  @WorldEvent(name = "Health") record Healed(int points) {}
  @Schema({Health.class, Healed.class}) interface Ward {} // error: which are both named Health. Give one another name, as in @WorldEvent(name = "OtherHealth")
}
