package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.Time;
import dev.colonnade.internal.persist.format.Encoder;
import dev.colonnade.internal.persist.load.StagedWorld;
import dev.colonnade.internal.storage.Singletons;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The time and the singletons. A save holds the shared values among these. */
final class GlobalsPart implements Part {
  private final Catalog catalog;
  private final Singletons singletons;

  GlobalsPart(WorldData data) {
    catalog = data.catalog;
    singletons = data.singletons;
  }

  @Override
  public Image newImage(CopiedValues values) {
    Singletons copy = values.singletons;
    return new Image(
        () -> copy.copyFrom(singletons),
        () -> singletons.copyFrom(copy),
        other -> other.singletons.copyFrom(copy),
        copy::bytes);
  }

  @Override
  public void write(Outline outline, Encoder out) throws IOException {
    out.writeFloat(singletons.time.delta());
    out.writeDouble(singletons.time.elapsed());
    out.writeLong(singletons.time.tickCount());
    for (int type : outline.types) {
      if (catalog.is(type, Layout.SINGLETON)) {
        writeFirstRows(type, Collections.singletonList(singletons.column(type)), out);
      } else if (catalog.is(type, Layout.SHARED)) {
        out.writeInt(outline.pool(type).values.size());
        writeFirstRows(type, outline.pool(type).values, out);
      }
    }
  }

  @Override
  public @Nullable Difference diff(Outline here, Outline there) throws IOException {
    ValueDiff values = new ValueDiff();
    Singletons others = there.data.singletons;
    for (int type : singletons.types) {
      if (!catalog.is(type, Layout.TRANSIENT)) {
        Difference found =
            values.compare(Place.of(0), singletons.column(type), 0, others.column(type), 0);
        if (found != null) {
          return found;
        }
      }
    }
    return same(singletons.time, others.time)
        ? null
        : Place.of(0).differs("The time", singletons.time, others.time);
  }

  // Not equals: in JavaScript a delta has more than a float's bits until it has been saved.
  private static boolean same(Time one, Time other) {
    return Float.floatToIntBits(one.delta()) == Float.floatToIntBits(other.delta())
        && Double.compare(one.elapsed(), other.elapsed()) == 0
        && one.tickCount() == other.tickCount();
  }

  @Override
  public void reset(StagedWorld staged) {
    singletons.copyFrom(new Singletons(catalog));
    staged.singletons().forEach((type, value) -> singletons.column(type).copy(value, 0, 0, 1));
    singletons.time = staged.time();
  }

  private void writeFirstRows(int type, List<Column> columns, Encoder out) throws IOException {
    for (int field = 0; field < catalog.layout(type).columns().size(); field++) {
      for (Column column : columns) {
        out.writeField(column, field, 0, 1);
      }
    }
  }
}
