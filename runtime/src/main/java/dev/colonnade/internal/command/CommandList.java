package dev.colonnade.internal.command;

import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Lease;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.template.Template;
import dev.colonnade.internal.util.Growth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Recorded commands: headers in primitive arrays, and payloads in a queue for each type. */
final class CommandList {
  final ValueQueues payloads;
  final Lease lease;
  final List<Matcher> queries = new ArrayList<>();
  final List<Template> templates = new ArrayList<>();
  int[] headers = new int[0];
  long[] arguments = new long[0];
  int size;

  CommandList(WorldData data) {
    payloads = new ValueQueues(data.catalog);
    lease = new Lease(data.allocator);
  }

  /** Writes an entry past the end, where it counts once {@link #size} is raised. */
  void stage(int offset, Op op, int id, long argument) {
    int at = size + offset;
    if (at >= headers.length) {
      reserve(offset + 1);
    }
    headers[at] = op.header(id);
    arguments[at] = argument;
  }

  void reserve(int entries) {
    int needed = Math.addExact(size, entries);
    arguments = Growth.fit(arguments, needed);
    headers = Growth.fit(headers, needed);
  }

  /** {@return the query of a query-wide command} */
  Matcher query(int at) {
    return queries.get((int) arguments[at]);
  }

  /** {@return the position of a template, which is listed once for adjacent instances} */
  int list(Template template) {
    if (templates.isEmpty() || templates.get(templates.size() - 1) != template) {
      templates.add(template);
    }
    return templates.size() - 1;
  }

  Template template(int at) {
    return templates.get((int) arguments[at]);
  }

  /** {@return whether some commands from one on differ only in their argument} */
  boolean beginsRun(int at, int length) {
    if (length > size - at) {
      return false;
    }
    // Three samples in one test, since among mixed commands a test of each would be mispredicted.
    int header = headers[at];
    int last = at + length - 1;
    int differences =
        (header ^ headers[at + 1]) | (header ^ headers[at + length / 2]) | (header ^ headers[last]);
    return differences == 0 && endOfLike(at, last) == last;
  }

  /** {@return the end of the adjacent commands that differ from one only in their argument} */
  int endOfLike(int at) {
    return endOfLike(at, size);
  }

  private int endOfLike(int at, int limit) {
    int header = headers[at];
    for (int end = at + 1; end < limit; end++) {
      if (headers[end] != header) {
        return end;
      }
    }
    return limit;
  }

  /** Keeps the first commands. Nothing may be recorded afterwards, as the rest's payloads stay. */
  void truncate(int commands) {
    int operand = Op.OPERAND.header(0);
    int end = 0;
    for (int kept = 0; end < size && (kept < commands || headers[end] == operand); end++) {
      kept += headers[end] == operand ? 0 : 1;
    }
    size = end;
  }

  void clearHeaders() {
    size = 0;
    queries.clear();
    templates.clear();
  }

  void trim() {
    headers = Arrays.copyOf(headers, size);
    arguments = Arrays.copyOf(arguments, size);
    payloads.trim();
    lease.trim();
  }
}
