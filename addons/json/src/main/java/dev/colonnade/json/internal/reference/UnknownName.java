package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.databind.JsonMappingException;
import java.util.List;

/** A reference value names a field or a constant that its type lacks. */
public final class UnknownName extends JsonMappingException {
  private static final long serialVersionUID = 1;

  private final String what;
  private final String name;

  /** An array, since not every list is serializable. */
  private final String[] known;

  UnknownName(String what, String name, List<String> known) {
    super(null, "Unknown " + what + " \"" + name + "\".");
    this.what = what;
    this.name = name;
    this.known = known.toArray(new String[0]);
  }

  /** Either "field" or "constant". */
  public String what() {
    return what;
  }

  public String name() {
    return name;
  }

  /** The names that would be right. */
  public List<String> known() {
    return List.of(known);
  }
}
