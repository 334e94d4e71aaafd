package dev.colonnade.internal.persist.load;

import dev.colonnade.internal.persist.format.SavedType;
import dev.colonnade.internal.persist.format.SavedType.Form;
import dev.colonnade.internal.persist.load.LoadRules.Migration;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Decides what becomes of each saved type. */
final class Routes {
  private final Catalog catalog;
  private final LoadRules rules;
  private final Losses losses;
  private final Map<String, Integer> typesByName = new HashMap<>();
  private final Map<SavedType, List<Route>> known = new HashMap<>();

  Routes(Catalog catalog, LoadRules rules, Losses losses) {
    this.catalog = catalog;
    this.rules = rules;
    this.losses = losses;
    for (int type = 0; type < catalog.typeCount(); type++) {
      if (catalog.is(type, Layout.EVENT)) {
        continue;
      }
      typesByName.put(catalog.layout(type).name(), type);
      for (String former : catalog.layout(type).formerNames()) {
        typesByName.putIfAbsent(former, type);
      }
    }
    // A wrong migration shows on the first load, and not only once a player has an old save.
    rules.migrations.forEach(this::targetOf);
  }

  /** {@return the routes of a type, of which there are none if it is left out} */
  List<Route> of(SavedType saved) throws IOException {
    List<Route> routes = known.get(saved);
    if (routes == null) {
      routes = find(saved);
      known.put(saved, routes);
    }
    return routes;
  }

  /** {@return the names of the saved types seen so far that become a type, in order} */
  Set<String> sourcesOf(int type) {
    Set<String> names = new TreeSet<>();
    known.forEach(
        (saved, routes) -> {
          if (routes.stream().anyMatch(route -> route.type() == type)) {
            names.add(saved.name);
          }
        });
    return names;
  }

  private List<Route> find(SavedType saved) throws IOException {
    Integer type = typesByName.get(saved.name);
    boolean sameRole = type != null && roleOf(type).equals(saved.form.role());
    if (type == null || !sameRole || !TypeMatch.isCurrent(saved, catalog.layout(type))) {
      List<Route> migrations = migrationsOf(saved);
      if (!migrations.isEmpty()) {
        return migrations;
      }
    }
    if (type == null) {
      losses.add(saved.name, "there is no such " + saved.form.role());
    } else if (!sameRole) {
      losses.add(saved.name, "it was a " + saved.form.role() + ", and is a " + roleOf(type));
    } else if (!catalog.is(type, Layout.TRANSIENT)) {
      TypeMatch match = new TypeMatch(saved, catalog.layout(type), losses);
      return Collections.singletonList(new Route.Matched(type, match));
    }
    return Collections.emptyList();
  }

  private List<Route> migrationsOf(SavedType saved) throws IOException {
    List<Route> routes = new ArrayList<>();
    for (Migration migration : rules.migrations) {
      if (names(migration.savedName(), saved)) {
        int type = targetOf(migration);
        if (!roleOf(type).equals(saved.form.role())) {
          throw new IOException(
              String.format(
                  "The saved %s is a %s, so a migration cannot make it the %s %s. Migrate it to a"
                      + " %s, and move the data after the load.",
                  saved.name,
                  saved.form.role(),
                  roleOf(type),
                  catalog.layout(type).name(),
                  saved.form.role()));
        }
        routes.add(new Route.Migrated(type, catalog.layout(type), migration));
      }
    }
    return routes;
  }

  /** {@return whether a name is that of a saved type, alone or with one of its fields} */
  private static boolean names(String name, SavedType saved) {
    String prefix = saved.name + ".";
    return name.equals(saved.name)
        || (name.startsWith(prefix) && saved.indexOf(name.substring(prefix.length())) >= 0);
  }

  private int targetOf(Migration migration) {
    int type = catalog.findRecord(migration.target());
    if (type >= 0 && !catalog.is(type, Layout.TRANSIENT | Layout.EVENT)) {
      return type;
    }
    throw new IllegalArgumentException(
        String.format(
            "The migration of %s makes %s, which is transient or is no component, singleton or"
                + " relation of the schema %s. Migrate to a type that it saves.",
            migration.savedName(), migration.target().getName(), catalog.name));
  }

  private String roleOf(int type) {
    return Form.of(catalog.layout(type)).role();
  }
}
