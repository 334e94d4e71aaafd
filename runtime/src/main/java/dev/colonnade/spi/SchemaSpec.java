package dev.colonnade.spi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Everything that a schema holds, its included schemas' contents too. */
public final class SchemaSpec {
  private final String name;
  private final List<Layout<?>> layouts = new ArrayList<>();
  private final List<Class<?>> bundles = new ArrayList<>();
  private final List<int[]> bundleTypes = new ArrayList<>();

  /**
   * Starts a schema that holds only {@link dev.colonnade.ChildOf}, as type 0.
   *
   * @param name the schema interface's simple name
   */
  public SchemaSpec(String name) {
    this.name = name;
    layouts.add(ChildOfLayout.LAYOUT);
  }

  /**
   * Gives the next type id, from 1, to a component, singleton or relation. Ids decide the order of
   * tables, so layouts are added in {@link String#compareTo} order of their stable names.
   *
   * @param layout the layout
   */
  public void add(Layout<?> layout) {
    // A schema that passes no shape is older than these, and its setters would bypass an index.
    if (layout.is(Layout.EVENT | Layout.KEYED)) {
      throw StaleCode.mismatch(name, layout);
    }
    append(layout);
  }

  private void append(Layout<?> layout) {
    if (layouts.size() > 1) {
      Layout<?> previous = layouts.get(layouts.size() - 1);
      if (previous.name().compareTo(layout.name()) >= 0) {
        String either = previous.recordClass().getName() + " or " + layout.recordClass().getName();
        throw StaleCode.error(name, either + " has another stable name", null);
      }
    }
    layouts.add(layout);
  }

  /**
   * Does what {@link #add(Layout)} does, but refuses a layout that the schema was not generated
   * for.
   *
   * @param layout the layout
   * @param shape the CRC-32 of a UTF-8 text such as {@code Health 00100 current:INT max:INT}: the
   *     stable name, a digit for each flag from {@link Layout#SINGLETON} to {@link
   *     Layout#EXCLUSIVE}, the columns in order, and {@code event} or {@code keyed} for those flags
   */
  public void add(Layout<?> layout, int shape) {
    if (shape != StaleCode.shapeOf(layout)) {
      throw StaleCode.mismatch(name, layout);
    }
    append(layout);
  }

  /**
   * Gives the next bundle id, from 0, to a bundle.
   *
   * @param bundle its record
   * @param types the distinct type ids of its components, nested bundles' too, in declaration order
   */
  public void addBundle(Class<?> bundle, int... types) {
    for (int type : types) {
      if (layouts.get(type).is(Layout.SINGLETON | Layout.RELATION | Layout.EVENT)) {
        throw StaleCode.mismatch(name, layouts.get(type));
      }
    }
    bundles.add(bundle);
    bundleTypes.add(types.clone());
  }

  /** {@return the schema interface's simple name} */
  public String name() {
    return name;
  }

  /** {@return the layouts, by type id} */
  public List<Layout<?>> layouts() {
    return Collections.unmodifiableList(layouts);
  }

  /** {@return the bundles' records, by bundle id} */
  public List<Class<?>> bundles() {
    return Collections.unmodifiableList(bundles);
  }

  /**
   * {@return the type ids of a bundle's components}
   *
   * @param bundle a bundle id
   */
  public int[] bundleTypes(int bundle) {
    return bundleTypes.get(bundle).clone();
  }
}
