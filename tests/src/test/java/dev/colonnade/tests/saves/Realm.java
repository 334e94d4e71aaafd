package dev.colonnade.tests.saves;

import dev.colonnade.Codec;
import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Relation;
import dev.colonnade.SaveWith;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.Transient;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A schema with every kind of field and type. The checked-in save has these names. */
@Schema({
  Realm.Spot.class,
  Realm.Every.class,
  Realm.Label.class,
  Realm.Aim.class,
  Realm.Bag.class,
  Realm.Boss.class,
  Realm.Asleep.class,
  Realm.Team.class,
  Realm.Skin.class,
  Realm.Glow.class,
  Realm.Socket.class,
  Realm.Rules.class,
  Realm.Camera.class,
  Realm.Knows.class,
  Realm.Hunts.class,
  Realm.Sees.class
})
interface Realm {
  enum Mood {
    CALM,
    ANGRY,
    SULKING
  }

  record Pair(short left, short right) {}

  @Component
  record Spot(float x, double y) {}

  @Component
  record Every(boolean flag, byte tiny, Pair pair, char letter, int count, long big, Mood mood) {}

  @Component
  record Label(String text, @Transient @Default("7") int width) {}

  @Component
  record Aim(Entity at) {}

  @Component
  record Bag(@SaveWith(Items.class) List<String> items) {}

  @Component
  record Boss() {}

  @Component(enableable = true)
  record Asleep(int turns) {}

  @Component(shared = true)
  record Team(String name, Entity leader) {}

  @Component(shared = true)
  record Skin(int id, @Transient int texture) {}

  @Component
  @Transient
  record Glow(Object light) {}

  @Component
  record Socket(Object connection) {}

  @Singleton
  record Rules(@Default("3") int lives, String title, Entity player) {}

  @Singleton
  @Transient
  record Camera(@Default("1") float zoom) {}

  @Relation
  record Knows(int years, Entity through) {}

  @Relation(exclusive = true)
  record Hunts(String why) {}

  @Relation
  @Transient
  record Sees() {}

  @Query
  interface Resident {
    Entity entity();
  }

  @Query
  interface Moody {
    EveryRef every();
  }

  final class Items implements Codec<List<String>> {
    static final String UNWRITABLE = "unwritable";

    @Override
    public void write(List<String> items, DataOutput out) throws IOException {
      if (items.contains(UNWRITABLE)) {
        throw new IOException("This item cannot be written.");
      }
      out.writeByte(items.size());
      for (String item : items) {
        out.writeUTF(item);
      }
    }

    @Override
    public List<String> read(DataInput in) throws IOException {
      List<String> items = new ArrayList<>();
      for (int left = in.readUnsignedByte(); left > 0; left--) {
        items.add(in.readUTF());
      }
      return items;
    }
  }
}
