package dev.colonnade.internal.storage.column;

import dev.colonnade.ComponentType;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.SchemaSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** The types and bundles of a schema, by id. Immutable. */
public final class Catalog {
  /** The type id of {@link dev.colonnade.ChildOf}. */
  public static final int CHILD_OF = 0;

  public final String name;
  private final Layout<?>[] layouts;
  private final IdentityHashMap<ComponentType<?>, Integer> ids = new IdentityHashMap<>();
  private final Map<Class<?>, Integer> idsByRecord = new HashMap<>();
  public final List<ComponentType<?>> components;
  private final List<Class<?>> bundles;
  private final int[][] bundleTypes;
  private final int[][] bundleValues;
  private final boolean[] sharing;
  private final int[] firstAlike;
  private final int[][] alone;

  public Catalog(SchemaSpec schema) {
    name = schema.name();
    layouts = schema.layouts().toArray(new Layout<?>[0]);
    alone = new int[layouts.length][];
    List<ComponentType<?>> found = new ArrayList<>();
    for (int type = 0; type < layouts.length; type++) {
      ids.put(layouts[type], type);
      idsByRecord.put(layouts[type].recordClass(), type);
      alone[type] = new int[] {type};
      if (isComponent(type)) {
        found.add(layouts[type]);
      }
    }
    components = Collections.unmodifiableList(found);
    bundles = new ArrayList<>(schema.bundles());
    bundleTypes = new int[bundles.size() + 1][];
    bundleValues = new int[bundleTypes.length][];
    sharing = new boolean[bundleTypes.length];
    firstAlike = new int[bundleTypes.length];
    Map<String, Integer> byTypes = new HashMap<>();
    for (int bundle = 0; bundle < bundleTypes.length; bundle++) {
      bundleTypes[bundle] = bundle == emptyBundle() ? new int[0] : schema.bundleTypes(bundle);
      int[] sorted = Arrays.stream(bundleTypes[bundle]).sorted().toArray();
      bundleValues[bundle] = Arrays.stream(sorted).filter(this::hasFields).toArray();
      sharing[bundle] = Arrays.stream(sorted).anyMatch(type -> is(type, Layout.SHARED));
      int id = bundle;
      firstAlike[bundle] = byTypes.computeIfAbsent(Arrays.toString(sorted), types -> id);
    }
  }

  public int typeCount() {
    return layouts.length;
  }

  public Layout<?> layout(int type) {
    return layouts[type];
  }

  /** {@return whether a type has any of some {@link Layout} flags} */
  public boolean is(int type, int flags) {
    return layouts[type].is(flags);
  }

  public boolean isComponent(int type) {
    return !is(type, Layout.SINGLETON | Layout.RELATION | Layout.EVENT);
  }

  public boolean hasFields(int type) {
    return !layouts[type].columns().isEmpty();
  }

  /** {@return the types that have a {@link Layout} flag, ascending} */
  public int[] typesWith(int flag) {
    return IntStream.range(0, layouts.length).filter(type -> is(type, flag)).toArray();
  }

  /** {@return a list of one type} */
  public int[] only(int type) {
    return alone[type];
  }

  /** {@return the id of a type that {@code user} needs} */
  public int idOf(ComponentType<?> type, String user) {
    Integer id = ids.get(Objects.requireNonNull(type, "The component type is null."));
    if (id == null) {
      throw new IllegalArgumentException(
          String.format(
              "%s uses %s, which the schema %s does not list. Add it to that @Schema.",
              user, type.recordClass().getName(), name));
    }
    return id;
  }

  /** {@return the id of a record's type, or -1} */
  public int findRecord(Class<?> record) {
    return idsByRecord.getOrDefault(record, -1);
  }

  /** {@return the number of bundles, counting the empty one} */
  public int bundleCount() {
    return bundleTypes.length;
  }

  /** {@return the id of the bundle that has no components} */
  public int emptyBundle() {
    return bundles.size();
  }

  public int bundleOf(Class<?> bundle) {
    int id = bundles.indexOf(Objects.requireNonNull(bundle, "The bundle's class is null."));
    if (id < 0) {
      throw new IllegalArgumentException(
          String.format(
              "%s is not a @Bundle of the schema %s. Declare a bundle of the components, and add"
                  + " it to that @Schema.",
              bundle.getName(), name));
    }
    return id;
  }

  public String bundleName(int bundle) {
    return bundles.get(bundle).getSimpleName();
  }

  /** {@return a bundle's types, in declaration order} */
  public int[] bundleTypes(int bundle) {
    return bundleTypes[bundle];
  }

  /** {@return those of a bundle's types that have fields, ascending} */
  public int[] bundleValues(int bundle) {
    return bundleValues[bundle];
  }

  /** {@return whether a bundle has a shared component, so that its values decide its table} */
  public boolean shares(int bundle) {
    return sharing[bundle];
  }

  /** {@return the lowest id of the bundles that have the same types as one} */
  int firstAlike(int bundle) {
    return firstAlike[bundle];
  }

  public Layout<?>[] layoutsOf(int[] types) {
    return Arrays.stream(types).mapToObj(this::layout).toArray(Layout<?>[]::new);
  }
}
