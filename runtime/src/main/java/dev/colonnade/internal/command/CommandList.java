package dev.colonnade.internal.command;

import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Allocator;
import dev.colonnade.internal.storage.Lease;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Growth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Recorded commands: headers in primitive arrays, and payloads in a queue for each type. */
public final class CommandList {
  final ValueQueues payloads;
  final Lease lease;
  final List<Matcher> queries = new ArrayList<>();
  int[] ops = new int[0];
  long[] arguments = new long[0];
  int size;

  CommandList(Catalog catalog, Allocator allocator) {
    payloads = new ValueQueues(catalog);
    lease = new Lease(allocator);
  }

  void append(int op, long argument) {
    int at = size;
    if (at == ops.length) {
      reserve(1);
    }
    ops[at] = op;
    arguments[at] = argument;
    size = at + 1;
  }

  void reserve(int entries) {
    int needed = Math.addExact(size, entries);
    arguments = Growth.fit(arguments, needed);
    ops = Growth.fit(ops, needed);
  }

  /** Keeps the first commands. Nothing may be recorded afterwards, as the rest's payloads stay. */
  void truncate(int commands) {
    int end = 0;
    for (int kept = 0; end < size && (kept < commands || ops[end] == Op.OPERAND); end++) {
      kept += ops[end] == Op.OPERAND ? 0 : 1;
    }
    size = end;
  }

  void clearHeaders() {
    size = 0;
    queries.clear();
  }

  void trim() {
    ops = Arrays.copyOf(ops, size);
    arguments = Arrays.copyOf(arguments, size);
    payloads.trim();
    lease.trim();
  }
}
