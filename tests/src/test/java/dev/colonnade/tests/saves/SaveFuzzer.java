package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.colonnade.ChildOf;
import dev.colonnade.Entity;
import dev.colonnade.LoadOptions;
import dev.colonnade.SavedValue;
import dev.colonnade.tests.saves.evolution.after.Patch;
import dev.colonnade.tests.saves.evolution.before.Release;
import dev.colonnade.tests.saves.evolution.before.ReleaseWorld;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.provider.MethodSource;

/** Jazzer's target. An input is one byte of the flags below, and then the body of a save. */
class SaveFuzzer {
  private static final int MERGES = 1;
  private static final int DROPS = 2;
  private static final int EVOLVED = 4;
  private static final int MIGRATES = 8;
  // The input is a whole save, whose header, lengths and CRCs are not repaired.
  private static final int RAW = 16;

  private static final LoadOptions MIGRATIONS =
      LoadOptions.strict()
          .dropping("Mana", "Ai.mood.SULKING", "Stunned#disabled", "Weather")
          .migrating("Gear", Patch.Owner.class, gear -> new Patch.Owner(gear.getEntity("owner")))
          .migrating("Gear", Patch.Item.class, SaveFuzzer::item)
          .migrating("Hp.armour", Patch.Health.class, SaveFuzzer::health)
          .migrating("Heading", Patch.Heading.class, was -> new Patch.Heading(1, null))
          .migrating("Layer", Patch.Color.class, layer -> new Patch.Color(layer.getInt("depth")))
          .migrating("Score", Patch.Weather.class, was -> new Patch.Weather(was.getInt("points")))
          .migrating("Rides", ChildOf.class, rides -> new ChildOf());

  @MethodSource("seeds")
  @FuzzTest(maxDuration = "")
  void anyBytesAreRefusedOrGiveASoundWorld(byte[] input) throws IOException {
    if (input.length > 0) {
      isAccepted(input);
    }
  }

  static List<byte[]> seeds() throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    for (int flags = 0; flags <= (MERGES | DROPS); flags++) {
      seeds.add(seed(flags, SaveBytes.unwrap(save(Realms.play(Realms.small(), 1, 8 * flags)))));
      int evolved = EVOLVED | flags | ((flags & DROPS) == 0 ? MIGRATES : 0);
      seeds.add(seed(evolved, SaveBytes.unwrap(save(release(flags)))));
    }
    seeds.add(seed(0, SaveBytes.unwrap(save(RealmWorld.create()))));
    seeds.add(seed(RAW, save(RealmWorld.create())));
    // libFuzzer orders seeds by length, and leaves ties to the file system.
    assertThat(seeds).extracting(seed -> seed.length).doesNotHaveDuplicates();
    return seeds;
  }

  private static boolean isAccepted(byte[] input) throws IOException {
    int flags = input[0];
    byte[] rest = Arrays.copyOfRange(input, 1, input.length);
    Reading<?> reading = (flags & EVOLVED) != 0 ? Reading.PATCH : Reading.REALM;
    boolean migrates = (flags & EVOLVED) != 0 && (flags & MIGRATES) != 0;
    LoadOptions options = migrates ? MIGRATIONS : LoadOptions.strict();
    return reading.accepts(
        (flags & RAW) != 0 ? rest : SaveBytes.wrap(rest),
        (flags & DROPS) != 0 ? options.droppingAll() : options,
        (flags & MERGES) != 0);
  }

  private static byte[] seed(int flags, byte[] rest) throws IOException {
    byte[] seed = ByteBuffer.allocate(1 + rest.length).put((byte) flags).put(rest).array();
    assertThat(isAccepted(seed)).as("the seed with the flags %s loads", flags).isTrue();
    return seed;
  }

  /** {@return a world with every type of the first release} */
  private static ReleaseWorld release(int bystanders) {
    ReleaseWorld old = ReleaseWorld.create();
    Entity rider = old.spawn();
    Entity horse = old.spawn();
    Entity cart = old.spawn();
    old.addBody(rider, (byte) 1, (short) 2, 'c', 4, 5, 6, (byte) 7);
    old.addHp(rider, 10, 2);
    old.addMana(rider, 3);
    old.addAi(rider, Release.Mood.CROSS);
    old.addAi(horse, Release.Mood.SULKING);
    old.addHeading(horse, 450, "east");
    old.addGear(horse, rider, true, Release.Mood.CALM, 1.5f, 77);
    old.setGearEnabled(horse, false);
    old.addStunned(cart);
    old.setStunnedEnabled(cart, false);
    old.addColor(cart, 1);
    old.addWeather(cart, 9);
    old.addLayer(rider, 1);
    old.addLayer(horse, 2);
    old.setScore(1000);
    old.addLikes(rider, horse, (short) 5);
    old.addLikes(rider, cart, (short) 1);
    old.addRides(rider, horse);
    old.addRides(horse, cart);
    for (int i = 0; i < bystanders; i++) {
      old.addColor(old.spawn(), i);
    }
    old.destroy(old.spawn());
    Realms.tick(old);
    return old;
  }

  private static Patch.Item item(SavedValue gear) {
    return new Patch.Item(
        gear.getString("aura")
            + gear.getBoolean("worn")
            + gear.getFloat("weight")
            + (gear.has("rune") ? gear.get("rune", new Release.Runes()) : null));
  }

  private static Patch.Health health(SavedValue hp) {
    return new Patch.Health(
        hp.getInt("hp")
            + hp.sibling("Mana").map(mana -> mana.getInt("points")).orElse(0)
            + hp.sibling("Layer").map(layer -> layer.getInt("depth")).orElse(0)
            + hp.sibling("Score").map(score -> score.getInt("points")).orElse(0));
  }
}
