package bad;

import dev.colonnade.*;

class Cases {
  @Singleton record Score(int points) {}
  @Relation record Likes() {}
  @Bundle record Bullet(
      int damage, // error: Bullet.damage has the type int, but a bundle holds only components and bundles
      Score score, // error: Bullet.score has the type bad.Cases.Score
      Likes likes) {} // error: Bullet.likes has the type bad.Cases.Likes
  @WorldEvent record Hit(int amount) {}
  @Bundle record Wounded(Hit hit) {} // error: Wounded.hit holds Hit, which is a @WorldEvent
}
