package dev.colonnade.inspector.internal.view;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.inspector.internal.data.Bits;
import dev.colonnade.inspector.internal.data.Filter;
import dev.colonnade.inspector.internal.data.Selector;
import dev.colonnade.inspector.internal.data.Texts;
import dev.colonnade.inspector.internal.data.TypedValues;
import dev.colonnade.inspector.internal.data.Types;
import dev.colonnade.inspector.internal.http.Refusal;
import dev.colonnade.inspector.internal.http.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Two fields of a sample of the entities that match a filter, and a third for their colour. */
public final class EntityMap {
  private static final int POINTS = 4000;

  /** The arrays have one element for each point. Text is made later, off the world's thread. */
  @SuppressWarnings("ArrayRecordComponent") // It is only written as JSON.
  public record Scatter(
      int total, @JsonIgnore long[] handles, double[] x, double[] y, @JsonIgnore double[] shades) {
    @JsonProperty
    List<String> ids() {
      return Arrays.stream(handles).mapToObj(bits -> Texts.of(new Entity(bits))).toList();
    }

    @JsonProperty
    List<@Nullable Double> colour() {
      List<@Nullable Double> colours = new ArrayList<>();
      for (double shade : shades) {
        colours.add(Double.isFinite(shade) ? shade : null);
      }
      return colours;
    }
  }

  private final Types types;
  private final Selector selector;

  public EntityMap(Types types, Selector selector) {
    this.types = types;
    this.selector = selector;
  }

  public Scatter sample(Request request) {
    DynamicField x = axis(request.text("x"));
    DynamicField y = axis(request.text("y"));
    DynamicField colour = request.find("colour") == null ? null : axis(request.text("colour"));
    Entity selected =
        TypedValues.entity(Objects.requireNonNullElse(request.find("selected"), "none"));
    Filter filter = new Filter(request, types);
    filter.with.add(x.type());
    filter.with.add(y.type());

    selector.select(filter);
    String box = request.find("box");
    if (box != null) {
      keepWithin(parseBox(box), x, y);
    }
    int total = selector.matches().size();
    if (total > POINTS) {
      keepSample(total, selected.bits());
    }
    keepWithin(
        new double[] {-Double.MAX_VALUE, Double.MAX_VALUE, -Double.MAX_VALUE, Double.MAX_VALUE},
        x,
        y);

    EntityList points = selector.matches();
    long[] handles = new long[points.size()];
    Arrays.setAll(handles, i -> points.get(i).bits());
    double[] xs = numbers(x);
    double[] ys = numbers(y);
    return new Scatter(
        total > POINTS ? total : handles.length, handles, xs, ys, colours(handles, colour));
  }

  /** Chooses by a hash of the handle, so that a point stays from one frame to the next. */
  private void keepSample(int total, long selected) {
    EntityList all = selector.matches();
    long threshold = Long.MAX_VALUE / total * POINTS;
    selector.keep(
        i -> {
          long handle = all.get(i).bits();
          long hash = handle * 0x9E3779B97F4A7C15L;
          return ((hash ^ hash >>> 29) * 0xBF58476D1CE4E5B9L) >>> 1 < threshold
              || handle == selected;
        });
  }

  private void keepWithin(double[] box, DynamicField x, DynamicField y) {
    keepWithin(x, box[0], box[1]);
    keepWithin(y, box[2], box[3]);
  }

  private void keepWithin(DynamicField field, double least, double most) {
    selector.keep(
        field,
        bits -> {
          double number = Bits.toNumber(field, bits);
          return number >= least && number <= most;
        });
  }

  private double[] numbers(DynamicField field) {
    long[] bits = selector.bitsOf(field);
    double[] numbers = new double[selector.matches().size()];
    Arrays.setAll(numbers, i -> Bits.toNumber(field, bits[i]));
    return numbers;
  }

  /**
   * {@return a field of the selection, with NaN where it is missing} This narrows the selection.
   */
  private double[] colours(long[] handles, @Nullable DynamicField field) {
    double[] colours = new double[handles.length];
    Arrays.fill(colours, Double.NaN);
    if (field != null) {
      selector.keep(i -> types.door.has(new Entity(handles[i]), field.type()));
      EntityList holders = selector.matches();
      double[] numbers = numbers(field);
      for (int point = 0, holder = 0; holder < numbers.length; point++) {
        if (handles[point] == holders.get(holder).bits()) {
          colours[point] = numbers[holder++];
        }
      }
    }
    return colours;
  }

  private DynamicField axis(String key) {
    return Types.plottable(types.column(key));
  }

  private static double[] parseBox(String text) {
    try {
      double[] box = Stream.of(text.split(",", -1)).mapToDouble(Double::parseDouble).toArray();
      if (box.length == 4) {
        return box;
      }
    } catch (NumberFormatException notNumbers) {
      // It is refused below.
    }
    throw Refusal.badInput("The box is not left,right,bottom,top. Fit the map again.");
  }
}
