package dev.colonnade.bullethell.play;

import dev.colonnade.Checkpoint;
import dev.colonnade.Schedule.FixedStep;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.Controls;
import dev.colonnade.bullethell.data.PlayerQuery;
import dev.colonnade.bullethell.rules.Simulation;
import dev.colonnade.inspector.Inspector;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A game in progress. Frames of any length go in, and ticks of one length come out. */
public final class Game implements AutoCloseable {
  /** A longer frame slows the game down, so that catching up cannot make the next one longer. */
  private static final int MOST_TICKS_PER_FRAME = 6;

  private static final int REWIND_SPEED = 2;
  private static final int TICKS_AFTER_LOSS = 70;
  private static final float NOTICE_SECONDS = 2;

  private final Simulation simulation = new Simulation();
  private final FixedStep clock =
      FixedStep.of(Simulation.STEP, this::step).maxSteps(MOST_TICKS_PER_FRAME);
  private final Timeline timeline = new Timeline(simulation);
  private final Checkpoint start = simulation.world().checkpoint();
  private final PlayerQuery players = new PlayerQuery(simulation.world());
  private final Path saveFile;
  private @Nullable Inspector inspector;
  private @Nullable CompletableFuture<String> saving;
  private Controls controls = Controls.IDLE;
  private long lostAtTick;
  private boolean rewinding;
  private String notice = "";
  private float noticeLeft;

  public Game(Path saveFile) {
    this.saveFile = saveFile;
    players.onExit((ship, player) -> lostAtTick = world().time().tickCount());
  }

  public ArenaWorld world() {
    return simulation.world();
  }

  /** Starts an inspector that may edit, pause and rewind, with any further options. */
  public void inspect(UnaryOperator<Inspector.Builder> options) {
    Inspector.Builder builder =
        Inspector.builder(world())
            .watch("rules", simulation.schedule())
            .allowEdits()
            .allowRewind(256L << 20)
            .checkpointEvery(3)
            .afterChange(this::forgetThePast);
    inspector = options.apply(builder).start();
  }

  /** Lets a frame's time pass. */
  public void play(float seconds, Controls controls) {
    rewinding = false;
    updateNotice(seconds);
    serveInspector(controls);
    if (!isPaused()) {
      this.controls = controls;
      clock.advance(seconds);
    }
  }

  /** Spends a frame going backwards, at twice the speed of play. */
  public void rewind(float seconds) {
    updateNotice(seconds);
    serveInspector(Controls.IDLE);
    rewinding = !isPaused();
    if (rewinding) {
      timeline.rewind(REWIND_SPEED * clock.advance(seconds));
    }
  }

  /**
   * Copies the world, and writes the copy on another thread so that no frame waits for the disk.
   */
  public void save() {
    finishSaving();
    Checkpoint copy = world().checkpoint();
    saving = CompletableFuture.supplyAsync(() -> write(copy));
  }

  /** Loads the quick save. If it is missing or damaged, the game goes on as it was. */
  public void load() {
    finishSaving();
    try {
      world().load(saveFile, OldSaves.OPTIONS);
      timeline.forget();
      announce("Loaded");
    } catch (NoSuchFileException e) {
      announce("Nothing saved yet");
    } catch (IOException e) {
      announce(failure("Could not load", e));
    }
  }

  public void restart() {
    world().restore(start);
    timeline.forget();
  }

  /** How far the frame lies past the last tick, in seconds. The view moves things on by this. */
  public float sinceTick() {
    return rewinding || isPaused() || isOver() ? 0 : clock.alpha() * Simulation.STEP;
  }

  public boolean isRewinding() {
    return rewinding;
  }

  /** How full the rewind memory is, from 0 to 1. */
  public float rewindLeft() {
    return Math.min(1, (float) timeline.ticksKept() / Timeline.LENGTH);
  }

  /** The outcome of a recent save or load, or the empty string. */
  public String notice() {
    return noticeLeft > 0 ? notice : "";
  }

  @Override
  public void close() {
    finishSaving();
    if (inspector != null) {
      inspector.close();
    }
    simulation.close();
  }

  /** A rewind only counts its steps, so that a frame needs just one restore. */
  private void step() {
    if (!rewinding && !isOver()) {
      timeline.advance(controls);
    }
  }

  /** Answers the page, and makes the one tick of a step. */
  private void serveInspector(Controls controls) {
    if (inspector != null && inspector.serve() && inspector.isPaused()) {
      timeline.advance(controls);
    }
  }

  /** After an edit or a rewind from the page, replaying the controls no longer leads here. */
  private void forgetThePast() {
    timeline.forget();
    lostAtTick = world().time().tickCount();
  }

  private boolean isPaused() {
    return inspector != null && inspector.isPaused();
  }

  /** Time stops soon after the ship is lost, so that the moments before stay in reach of rewind. */
  private boolean isOver() {
    return players.isEmpty() && world().time().tickCount() - lostAtTick >= TICKS_AFTER_LOSS;
  }

  /** Returns the notice to show. */
  private String write(Checkpoint copy) {
    try {
      copy.save(saveFile);
      return "Saved";
    } catch (IOException e) {
      return failure("Could not save", e);
    }
  }

  void finishSaving() {
    if (saving != null) {
      announce(saving.join());
      saving = null;
    }
  }

  private void updateNotice(float seconds) {
    noticeLeft -= seconds;
    if (saving != null && saving.isDone()) {
      finishSaving();
    }
  }

  private void announce(String text) {
    notice = text;
    noticeLeft = NOTICE_SECONDS;
  }

  private String failure(String text, IOException cause) {
    System.err.println(text + " " + saveFile + ": " + cause);
    return text;
  }
}
