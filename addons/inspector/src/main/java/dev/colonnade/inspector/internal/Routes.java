package dev.colonnade.inspector.internal;

import dev.colonnade.World;
import dev.colonnade.inspector.internal.action.Downloads;
import dev.colonnade.inspector.internal.action.Editor;
import dev.colonnade.inspector.internal.data.Labels;
import dev.colonnade.inspector.internal.data.Types;
import dev.colonnade.inspector.internal.frame.Mailbox;
import dev.colonnade.inspector.internal.http.Refusal;
import dev.colonnade.inspector.internal.http.Reply;
import dev.colonnade.inspector.internal.http.Request;
import dev.colonnade.inspector.internal.http.WebServer;
import dev.colonnade.inspector.internal.time.Playback;
import dev.colonnade.inspector.internal.view.Details;
import dev.colonnade.inspector.internal.view.EntityMap;
import dev.colonnade.inspector.internal.view.EntityTable;
import dev.colonnade.inspector.internal.view.Plot;
import dev.colonnade.inspector.internal.view.SchemaView;
import dev.colonnade.inspector.internal.view.TableList;
import dev.colonnade.inspector.internal.view.Tree;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** The page's API. Its types are in {@code protocol.d.ts}, beside the page. */
public final class Routes implements WebServer.Api {
  private static final long HOLD_MILLIS = 1000;

  private interface Route {
    Reply answer(Request request) throws InterruptedException;
  }

  private final Session session;
  private final Map<String, Route> routes = new HashMap<>();

  public Routes(Session session) {
    this.session = session;
    addReads();
    addEdits();
    addTimeControls();
    Downloads downloads =
        new Downloads(
            session.world,
            session.types,
            session.selector,
            session.mailbox,
            session.settings.scenes());
    routes.put("GET save", request -> downloads.save());
    routes.put("GET scene", downloads::scene);
    routes.put("GET status", this::status);
  }

  @Override
  public Reply answer(String name, Request request) throws InterruptedException {
    Route route = routes.get(request.method() + " " + name);
    if (route == null) {
      throw new Refusal(404, "The inspector has no such call. Reload the page.");
    }
    session.presence.hear();
    return route.answer(request);
  }

  private Reply status(Request request) throws InterruptedException {
    if (request.find("hold") != null) {
      Thread.sleep(HOLD_MILLIS);
    }
    return Reply.json(session.status());
  }

  private void addReads() {
    World world = session.world;
    Types types = session.types;
    Settings settings = session.settings;
    SchemaView schema =
        SchemaView.of(
            types,
            settings.schedules(),
            new SchemaView.Allowed(settings.edits(), settings.pause(), settings.rewind()));
    routes.put("GET schema", request -> Reply.json(schema));

    Labels labels = new Labels(types);
    Tree tree = new Tree(world, types, labels);
    Details details = new Details(world, types, labels);
    read("ticks", request -> session.meters.log(request).since(request));
    read("schedule", request -> session.meters.log(request).description());
    read("trends", session.meters.trends::since);
    read("tables", request -> TableList.of(world, request));
    read("entities", new EntityTable(types, session.selector, labels)::page);
    read("map", new EntityMap(types, session.selector)::sample);
    read("tree", tree::branches);
    read("reveal", tree::reveal);
    read("entity", details::entity);
    read("singletons", request -> details.singletons());
    read("plot", request -> Plot.of(types, session.history, request));
  }

  private void addEdits() {
    Editor editor = new Editor(session.world, session.types, session.history);
    Map<String, Consumer<Request>> edits =
        Map.of(
            "set", editor::set,
            "add", editor::add,
            "remove", editor::remove,
            "enable", editor::enable,
            "destroy", editor::destroy);
    edits.forEach(
        (name, edit) -> guard(name, session.settings.edits(), "allowEdits()", command(edit)));
  }

  private void addTimeControls() {
    Playback playback = session.playback;
    boolean pause = session.settings.pause();
    guard("pause", pause, "allowPause()", command(request -> playback.pause()));
    guard("resume", pause, "allowPause()", command(request -> playback.resume()));
    guard(
        "step",
        pause,
        "allowPause()",
        request -> {
          Mailbox.await(session.mailbox.ask(playback::step));
          return Reply.json(session.status());
        });
    guard("seek", session.settings.rewind(), "allowRewind(maxBytes)", command(playback::seek));
  }

  private void read(String name, Function<Request, Object> view) {
    routes.put(
        "GET " + name,
        request -> {
          // A chart asks for what is new, which is the same read each time.
          String key = name + request.parametersBut("after");
          return Reply.json(session.mailbox.read(key, () -> view.apply(request)));
        });
  }

  private Route command(Consumer<Request> command) {
    return request ->
        Reply.json(
            session.mailbox.ask(
                () -> {
                  command.accept(request);
                  session.publish();
                  return session.status();
                }));
  }

  private void guard(String name, boolean allowed, String remedy, Route route) {
    Route refusal =
        request -> {
          throw new Refusal(
              403,
              "The program does not allow this. Start the inspector from Inspector.builder(world)."
                  + remedy
                  + ".");
        };
    routes.put("POST " + name, allowed ? route : refusal);
  }
}
