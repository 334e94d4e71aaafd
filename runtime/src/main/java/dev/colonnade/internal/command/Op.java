package dev.colonnade.internal.command;

/** What a command does. Its header holds this in the low bits, and a type or bundle id above. */
enum Op {
  /** Its argument is the new handle. Its bundle has no shared component, and a queue. */
  SPAWN,
  /** Its argument is a count, and that many operands follow with the new handles. */
  SPAWN_MANY,
  /** Its argument is a position in the list of templates. Operands follow with the new handles. */
  INSTANTIATE,
  DESTROY,
  ADD,
  ADD_BUNDLE,
  REMOVE,
  ENABLE,
  DISABLE,
  /** An operand follows with the target, as for {@link #UNLINK}. */
  LINK,
  UNLINK,
  /** It has no argument. */
  EMIT,
  /** Its argument is a position in the list of queries, as for the next two. */
  ADD_ALL,
  REMOVE_ALL,
  DESTROY_ALL,
  /** Not a command: a further argument of the one before. */
  OPERAND;

  private static final int BITS = 8;

  @SuppressWarnings("EnumOrdinal") // Headers never leave the process.
  int header(int id) {
    return id << BITS | ordinal();
  }

  @SuppressWarnings("EnumOrdinal")
  boolean isIn(int header) {
    return ordinalIn(header) == ordinal();
  }

  static int ordinalIn(int header) {
    return header & ((1 << BITS) - 1);
  }

  static int idIn(int header) {
    return header >>> BITS;
  }
}
