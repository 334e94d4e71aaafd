package dev.colonnade.inspector;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.Checkpoint;
import dev.colonnade.Schedule;
import dev.colonnade.World;
import dev.colonnade.inspector.internal.Routes;
import dev.colonnade.inspector.internal.Session;
import dev.colonnade.inspector.internal.Settings;
import dev.colonnade.inspector.internal.Timeouts;
import dev.colonnade.inspector.internal.http.WebServer;
import dev.colonnade.json.Scene;
import dev.colonnade.json.SceneFormat;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Shows a running world in the browser, at an address that only this machine can reach.
 *
 * <pre>{@code
 * try (Inspector inspector = Inspector.start(world, schedule)) {
 *   while (running) {
 *     if (inspector.serve()) {
 *       schedule.tick(1 / 60f);
 *     }
 *   }
 * }
 * }</pre>
 *
 * <p>The world is touched only inside {@link #serve}, which never waits for a browser. Looking is
 * no sync point and changes nothing. The page can edit, pause or rewind only if a {@link Builder}
 * allows it.
 */
public final class Inspector implements AutoCloseable {
  private final URI address;
  private final AtomicReference<@Nullable Running> running;

  private record Running(Session session, WebServer server) {}

  private Inspector(Session session, WebServer server) {
    address = server.address();
    running = new AtomicReference<>(new Running(session, server));
  }

  /**
   * Starts a read-only inspector on a free port, and prints its address. Call this on the world's
   * thread.
   *
   * @param world the world to show
   * @param schedules the schedules whose times to chart
   * @return the inspector, which must then be {@linkplain #serve served}
   */
  public static Inspector start(World world, Schedule... schedules) {
    Builder builder = builder(world);
    for (int i = 0; i < schedules.length; i++) {
      builder.watch("schedule " + (i + 1), schedules[i]);
    }
    return builder.start();
  }

  /**
   * {@return a builder of an inspector, which is read-only until you allow more}
   *
   * @param world the world to show
   */
  public static Builder builder(World world) {
    return new Builder(Objects.requireNonNull(world, "The world is null."));
  }

  /**
   * Takes the last run's times and answers the page. Call it once a frame on the world's thread,
   * just before the tick, and go on calling it while paused.
   *
   * <p>It is a sync point only when it makes an edit, or takes or restores a checkpoint for {@link
   * Builder#allowRewind}. Like any other, that can change the order of rows if it falls between two
   * changes, and a checkpoint throws what the hooks that were waiting throw.
   *
   * @return whether to tick in this frame: false while paused, except that for a step it is true
   *     until the tick count has moved
   */
  public boolean serve() {
    Running now = running.get();
    return now == null || now.session.serve();
  }

  /** {@return whether the page has paused the program, as it still has during a step} */
  public boolean isPaused() {
    Running now = running.get();
    return now != null && now.session.isPaused();
  }

  /** {@return the page's address} It holds the token, so give it only to those who may look. */
  public URI address() {
    return address;
  }

  /**
   * Frees the port and the checkpoints, ends the threads and waits for them. From then on {@link
   * #serve} only returns true, and a world that was rewound stays so. Any thread may call this,
   * more than once.
   */
  @Override
  public void close() {
    Running last = running.getAndSet(null);
    if (last != null) {
      last.server.close();
    }
  }

  /** Says what an inspector watches and allows. */
  public static final class Builder {
    private final World world;
    private final Map<String, Schedule> schedules = new LinkedHashMap<>();
    private boolean edits;
    private boolean pause;
    private long historyBytes;
    private int ticksApart = 1;
    private int port;
    private @Nullable Path addressFile;
    private SceneFormat scenes = Scene.using(new ObjectMapper());
    private Runnable afterChange = () -> {};
    private Consumer<URI> announcer = uri -> System.out.println("Colonnade inspector: " + uri);

    private Builder(World world) {
      this.world = world;
    }

    /**
     * Charts a schedule's times.
     *
     * @param name what the page calls it
     * @param schedule a schedule of the world
     * @return this builder
     */
    public Builder watch(String name, Schedule schedule) {
      Objects.requireNonNull(name, "The name is null.");
      Objects.requireNonNull(schedule, "The schedule is null.");
      require(
          schedules.putIfAbsent(name, schedule) == null,
          "A schedule called \"" + name + "\" is already watched. Give each its own name.");
      return this;
    }

    /**
     * Lets the page write fields, add, remove and switch components, and destroy entities.
     *
     * @return this builder
     */
    public Builder allowEdits() {
      edits = true;
      return this;
    }

    /**
     * Lets the page pause and step, which works if you tick only when {@link Inspector#serve} says
     * so. A pause ends ten seconds after the last page has gone.
     *
     * @return this builder
     */
    public Builder allowPause() {
      pause = true;
      return this;
    }

    /**
     * Keeps checkpoints of recent ticks, and lets the page pause, step and go back to them. They
     * are taken whether or not a page is open.
     *
     * @param maxBytes the most memory that they may hold, as {@link Checkpoint#bytes} counts it
     * @return this builder
     */
    public Builder allowRewind(long maxBytes) {
      require(
          maxBytes > 0, "The memory is " + maxBytes + " bytes. Pass a size such as 256L << 20.");
      historyBytes = maxBytes;
      return allowPause();
    }

    /**
     * Takes checkpoints less often, so that they cost less and reach further back.
     *
     * @param ticks the ticks from one to the next; the default is 1
     * @return this builder
     */
    public Builder checkpointEvery(int ticks) {
      require(ticks > 0, "The checkpoints are " + ticks + " ticks apart. Pass 1 or more.");
      ticksApart = ticks;
      return this;
    }

    /**
     * Tells the program when the page has edited or rewound the world, so that it can drop what it
     * keeps outside, such as a log of inputs to replay.
     *
     * @param listener runs at the end of that {@link Inspector#serve}, which throws what it throws
     * @return this builder
     */
    public Builder afterChange(Runnable listener) {
      afterChange = Objects.requireNonNull(listener, "The listener is null.");
      return this;
    }

    /**
     * Listens on one port, as for an SSH tunnel.
     *
     * @param port up to 65535; the default, 0, is any free one
     * @return this builder
     */
    public Builder port(int port) {
      require(port >= 0 && port <= 0xFFFF, "The port is " + port + ". Pass one from 0 to 65535.");
      this.port = port;
      return this;
    }

    /**
     * Keeps the port and the random token in a file, so that an open page reconnects when the
     * program is started again. If that port is taken, a new address replaces it.
     *
     * @param file is created, readable only by its owner; keep it out of version control
     * @return this builder
     */
    public Builder rememberAddress(Path file) {
      addressFile = Objects.requireNonNull(file, "The path is null.");
      return this;
    }

    /**
     * Sets how the scenes that the page downloads write reference fields.
     *
     * @param format from {@link Scene#using}
     * @return this builder
     */
    public Builder sceneFormat(SceneFormat format) {
      scenes = Objects.requireNonNull(format, "The format is null.");
      return this;
    }

    /**
     * Replaces the printing of the address, as to log it or to open a browser.
     *
     * @param announcer is called once, by {@link #start}
     * @return this builder
     */
    public Builder announce(Consumer<URI> announcer) {
      this.announcer = Objects.requireNonNull(announcer, "The announcer is null.");
      return this;
    }

    /**
     * Starts the server and announces its address. Call this on the world's thread.
     *
     * @return the inspector, which must then be {@linkplain Inspector#serve served}
     * @throws IllegalStateException if there is a {@link #checkpointEvery} but no rewinding
     * @throws UncheckedIOException if the port is taken, or the address's file cannot be used
     */
    public Inspector start() {
      return start(Timeouts.USUAL);
    }

    Inspector start(Timeouts timeouts) {
      if (ticksApart > 1 && historyBytes == 0) {
        throw new IllegalStateException(
            "checkpointEvery was given, but no checkpoints are kept. Call allowRewind too.");
      }
      Session session =
          new Session(
              world,
              new Settings(
                  schedules,
                  edits,
                  pause,
                  historyBytes,
                  ticksApart,
                  afterChange,
                  scenes,
                  timeouts));
      Inspector inspector =
          new Inspector(
              session, WebServer.start(port, addressFile, new Routes(session), timeouts.stall()));
      try {
        announcer.accept(inspector.address());
      } catch (RuntimeException failure) {
        inspector.close();
        throw failure;
      }
      return inspector;
    }

    private static void require(boolean holds, String message) {
      if (!holds) {
        throw new IllegalArgumentException(message);
      }
    }
  }
}
