package dev.colonnade.internal.persist;

import dev.colonnade.EntityPrefab;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.template.Installer;
import dev.colonnade.internal.template.Template;
import dev.colonnade.internal.template.Values;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** A template as users hold it. */
public final class Prefab implements EntityPrefab {
  private final Template template;

  public Prefab(Template template) {
    this.template = template;
  }

  /** {@return what is behind a user's prefab} */
  public static Template templateOf(EntityPrefab prefab) {
    if (Objects.requireNonNull(prefab, "The prefab is null.") instanceof Prefab known) {
      return known.template;
    }
    throw new IllegalArgumentException(
        "This prefab was not made by a world. Use world.capture or world.loadPrefab.");
  }

  @Override
  public int size() {
    return template.size();
  }

  @Override
  public EntityPrefab with(Record component) {
    Layout<?> layout =
        layoutOf(Objects.requireNonNull(component, "The component is null.").getClass());
    Column value = new Column(layout, 1);
    value.write(0, component);
    return new Prefab(template.changingFirst(layout, value));
  }

  @Override
  public EntityPrefab without(Class<? extends Record> component) {
    Layout<?> layout =
        layoutOf(Objects.requireNonNull(component, "The component's class is null."));
    return new Prefab(template.changingFirst(layout, null));
  }

  @Override
  public void save(OutputStream out) throws IOException {
    Objects.requireNonNull(out, "The stream is null.");
    writer().save(out);
  }

  @Override
  public void save(Path file) throws IOException {
    Objects.requireNonNull(file, "The path is null.");
    writer().save(file);
  }

  @Override
  public String toString() {
    return "EntityPrefab[" + size() + (size() == 1 ? " entity]" : " entities]");
  }

  private Layout<?> layoutOf(Class<?> record) {
    Catalog catalog = template.catalog;
    int type = catalog.findRecord(record);
    if (type < 0 || !catalog.isComponent(type)) {
      throw new IllegalArgumentException(
          String.format(
              "%s is not a component of the schema %s, in which this prefab was made. Pass one"
                  + " component at a time, or change the entity after instantiating it.",
              record.getName(), catalog.name));
    }
    if (size() == 0) {
      throw new IllegalStateException(
          "This prefab is empty, so it has no first entity to change. Check size() first.");
    }
    return catalog.layout(type);
  }

  /** {@return the writer of a world that holds one instance, with handles in the prefab's order} */
  private SaveWriter writer() {
    WorldData world = new WorldData(template.catalog, Integer.MAX_VALUE);
    long[] handles = new long[size()];
    Arrays.setAll(handles, slot -> Handles.of(slot, 1));
    world.allocator.replace(new LongList(), handles.length);
    Installer installer = new Installer(world);
    installer.prepare(template, handles, 0, Values.Kept.NONE);
    installer.install(template, true);
    return new SaveWriter(world, false);
  }
}
