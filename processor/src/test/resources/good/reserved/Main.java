/** Runs the case, which has a package of its own. */
public final class Main implements Runnable {
  @Override
  public void run() {
    new names.Names().run();
  }
}
