package dev.colonnade.inspector.internal.view;

import dev.colonnade.ChildOf;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.inspector.internal.data.Labels;
import dev.colonnade.inspector.internal.data.Texts;
import dev.colonnade.inspector.internal.data.TypedValues;
import dev.colonnade.inspector.internal.data.Types;
import dev.colonnade.inspector.internal.http.Refusal;
import dev.colonnade.inspector.internal.http.Request;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The part of the hierarchy that a page has open. */
public final class Tree {
  private static final int PAGE = 50;
  private static final int MOST_OPEN = 200;

  /** Revealing an entity starts from no higher an ancestor than this, to fit on a screen. */
  private static final int MOST_ANCESTORS = 24;

  /** A page of the roots, or of one node's children. */
  public record Level(int total, int offset, List<Node> nodes) {}

  record Node(
      String id,
      @Nullable String label,
      List<String> types,
      int childCount,
      @Nullable Level children) {}

  /** What to ask for in order to see an entity. */
  public record Branches(String top, int offset, List<String> open) {}

  private final World world;
  private final Types types;
  private final Labels labels;
  private final List<DynamicType> childOf;

  public Tree(World world, Types types, Labels labels) {
    this.world = world;
    this.types = types;
    this.labels = labels;
    childOf = types.door.types().stream().filter(t -> t.recordClass() == ChildOf.class).toList();
  }

  public Level branches(Request request) {
    Map<Entity, Long> open = parseOpen(request.all("open"));
    Entity top = TypedValues.entity(Objects.requireNonNullElse(request.find("top"), "none"));
    EntityList tops = top.equals(Entity.NONE) ? roots() : new EntityList();
    if (world.isAlive(top)) {
      tops.add(top);
    }
    return level(tops, request.number("offset", 0), open);
  }

  public Branches reveal(Request request) {
    Entity node = TypedValues.living(request.text("entity"), world);
    List<String> open = new ArrayList<>();
    while (!world.parentOf(node).equals(Entity.NONE) && open.size() < MOST_ANCESTORS) {
      Entity parent = world.parentOf(node);
      open.add(0, Texts.of(parent) + ":" + pageOf(node, world.childrenOf(parent)));
      node = parent;
    }
    int page = pageOf(node, roots());
    return page < 0 ? new Branches(Texts.of(node), 0, open) : new Branches("none", page, open);
  }

  private Level level(EntityList entities, long wantedOffset, Map<Entity, Long> open) {
    int offset = Request.offset(wantedOffset, entities.size(), PAGE);
    List<Node> nodes = new ArrayList<>();
    for (int i = offset; i < Math.min(entities.size(), offset + PAGE); i++) {
      Entity entity = entities.get(i);
      EntityList children = world.childrenOf(entity);
      Long firstChild = open.get(entity);
      nodes.add(
          new Node(
              Texts.of(entity),
              labels.of(entity),
              types.door.typesOf(entity).stream().map(DynamicType::name).toList(),
              children.size(),
              firstChild == null ? null : level(children, firstChild, open)));
    }
    return new Level(entities.size(), offset, nodes);
  }

  /** {@return the roots that have children, by handle} It looks at children or roots: the fewer. */
  private EntityList roots() {
    LongStream.Builder found = LongStream.builder();
    EntityQuery children = types.door.query(childOf, List.of());
    if (children.count() <= world.entityCount() / 2) {
      Set<Entity> parents = new HashSet<>();
      for (Entity child : children.entities()) {
        Entity parent = world.parentOf(child);
        if (world.parentOf(parent).equals(Entity.NONE) && parents.add(parent)) {
          found.add(parent.bits());
        }
      }
    } else {
      EntityList scratch = new EntityList();
      for (Entity root : types.door.query(List.of(), childOf).entities()) {
        if (!world.childrenOf(root, scratch).isEmpty()) {
          found.add(root.bits());
        }
      }
    }
    EntityList roots = new EntityList();
    found.build().sorted().forEachOrdered(bits -> roots.add(new Entity(bits)));
    return roots;
  }

  /** {@return the offset of the page that holds an entity, or -1} */
  private static int pageOf(Entity entity, EntityList list) {
    for (int i = 0; i < list.size(); i++) {
      if (list.get(i).equals(entity)) {
        return i / PAGE * PAGE;
      }
    }
    return -1;
  }

  private static Map<Entity, Long> parseOpen(List<String> nodes) {
    if (nodes.size() > MOST_OPEN) {
      throw Refusal.badInput("Over " + MOST_OPEN + " nodes are open. Close some.");
    }
    Map<Entity, Long> open = new HashMap<>();
    for (String node : nodes) {
      if (!node.matches("[^:]*:\\d{1,10}")) {
        throw Refusal.badInput(Texts.quote(node) + " is no open node. Write it as in 12v1:0.");
      }
      int colon = node.indexOf(':');
      open.put(
          TypedValues.entity(node.substring(0, colon)), Long.valueOf(node.substring(colon + 1)));
    }
    return open;
  }
}
