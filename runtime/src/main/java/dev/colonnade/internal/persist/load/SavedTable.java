package dev.colonnade.internal.persist.load;

import dev.colonnade.internal.persist.format.SavedType;
import dev.colonnade.internal.template.Cells;
import dev.colonnade.internal.util.Bits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One table of a save.
 *
 * @param handles its entities, by row
 * @param components its components
 * @param relations the relations in which each of its entities is a source
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
record SavedTable(long[] handles, List<Member> components, List<SavedType> relations) {
  Map<String, Member> componentsByName() {
    Map<String, Member> byName = new HashMap<>();
    components.forEach(member -> byName.put(member.values().type().name, member));
    return byName;
  }

  /**
   * One component of a table.
   *
   * @param values a value for each row, or all values of a shared type
   * @param sharedRow which of the shared values this table has, or {@link Cells#UNSHARED}
   * @param disabled the rows in which the component is disabled
   */
  record Member(SavedRows values, int sharedRow, Bits disabled) {
    /** {@return where in the values a row of the table finds its own} */
    int rowOf(int row) {
      return sharedRow == Cells.UNSHARED ? row : sharedRow;
    }
  }
}
