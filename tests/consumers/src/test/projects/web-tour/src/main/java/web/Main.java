package web;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;

/** Checks each feature, then prints what platforms must agree on. */
public final class Main {
  private Main() {}

  /** Takes saves from another platform, in Base64. */
  public static void main(String[] saves) throws IOException {
    Structure.check();
    Listeners.check();
    Schedules.check();
    Copies.check();
    Tools.check();
    Rounding.check();
    Grids.check();

    report("exact", Battle.withoutFloatArithmetic().fight());
    report("float", Battle.withFloatArithmetic().fight());
    for (String save : saves) {
      GameWorld world = GameWorld.create();
      world.load(new ByteArrayInputStream(Base64.getDecoder().decode(save)));
      report("loaded", world);
    }
  }

  private static void report(String name, GameWorld world) throws IOException {
    String save = Base64.getEncoder().encodeToString(Copies.bytes(world::save));
    System.out.println("world " + name + " " + world.checksum() + " " + save);
  }
}
