package dev.colonnade.internal.schedule;

import java.util.List;

/** Steps that share a name. */
final class Group extends Step {
  private final String name;
  private final Step[] members;

  Group(String name, List<Step> members) {
    this.name = name;
    this.members = members.toArray(new Step[0]);
  }

  @Override
  void run() {
    for (Step member : members) {
      member.run();
    }
  }

  @Override
  void describe(Description text) {
    text.heading("group " + name).indent(1);
    describeMembers(text);
    text.indent(-1);
  }

  void describeMembers(Description text) {
    for (Step member : members) {
      member.describe(text);
    }
  }
}
