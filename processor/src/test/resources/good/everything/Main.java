import static org.assertj.core.api.Assertions.assertThat;

/** Checks what the simulation logged. */
public final class Main implements Runnable {
  @Override
  public void run() {
    assertThat(new everything.Everything().get())
        .isEqualTo("[-, Pair[first=ANGRY, second=deep], Position[x=11.0, y=22.0] of 1,"
            + " Score[points=13, mood=ANGRY], Vec2[x=8.0, y=9.0], steelsteel0.5child]");
  }
}
