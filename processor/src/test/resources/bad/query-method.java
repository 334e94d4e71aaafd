package bad;

import dev.colonnade.*;

class Cases {
  @Component record Position(float x) {}
  @Component record Frozen() {}
  @Singleton record Score(int points) {}
  @Relation record Likes(int much) {}
  @Relation(exclusive = true) record Aim(int threat) {}
  @Query interface Mover {
    Position at(int index); // error: Mover.at has parameters
    void reset(); // error: Mover.reset returns void, which is not an entity's data
    PositionColumns columns(); // error: Mover.columns returns bad.PositionColumns
    ScoreRef score(); // error: Mover.score returns bad.ScoreRef
    Frozen frozen(); // error: uses the tag Frozen, which has no value. Filter on it with 'with = Frozen.class'.
    Likes likes(); // error: uses the relation Likes, of which an entity can have many edges
    Aim aim(); // error: uses the relation Aim as a record. Use AimView
  }
  @WorldEvent record Hit(int amount) {}
  @Component record Account(@IndexKey long id) {}
  @Query interface Victim {
    Hit hit(); // error: Victim.hit uses Hit, which is a @WorldEvent, so no entity has it
    AccountIndex accounts(); // error: Victim.accounts returns the index bad.AccountIndex, which belongs to a world
  }
}
