package dev.colonnade.internal.command;

/** A command's header: a kind in the low bits, and a type or bundle id above them. */
final class Op {
  /** Its argument is the new handle. */
  static final int SPAWN = 0;

  /** Its argument is a count, and that many operands follow with the new handles. */
  static final int SPAWN_MANY = 1;

  static final int DESTROY = 2;
  static final int ADD = 3;
  static final int ADD_BUNDLE = 4;
  static final int REMOVE = 5;
  static final int ENABLE = 6;
  static final int DISABLE = 7;

  /** An operand follows with the target, as for {@link #UNLINK}. */
  static final int LINK = 8;

  static final int UNLINK = 9;

  /** Its argument is a position in the list of queries, as for the next two. */
  static final int ADD_ALL = 10;

  static final int REMOVE_ALL = 11;
  static final int DESTROY_ALL = 12;

  /** Not a command: a further argument of the one before. */
  static final int OPERAND = 13;

  private static final int KIND_BITS = 4;

  private Op() {}

  static int of(int kind, int id) {
    return id << KIND_BITS | kind;
  }

  static int kind(int op) {
    return op & ((1 << KIND_BITS) - 1);
  }

  static int id(int op) {
    return op >>> KIND_BITS;
  }
}
