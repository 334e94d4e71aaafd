package dev.colonnade.processor.model;

import com.palantir.javapoet.ClassName;

/** The names of the runtime's public types. */
public final class Api {
  public static final ClassName CHANGES = named("Changes");
  public static final ClassName CHILD_OF = named("ChildOf");
  public static final ClassName CHILD_OF_VIEW = named("ChildOfView");
  public static final ClassName CODEC = named("Codec");
  public static final ClassName COMMANDS = named("Commands");
  public static final ClassName EDGE_HOOK = named("EdgeHook");
  public static final ClassName EDGE_REPLACE_HOOK = named("EdgeReplaceHook");
  public static final ClassName ENTITY = named("Entity");
  public static final ClassName ENTITY_LIST = named("EntityList");
  public static final ClassName ENTITY_QUERY = named("EntityQuery");
  public static final ClassName FIELD_KIND = named("FieldKind");
  public static final ClassName HANDLE_VIEW = named("HandleView");
  public static final ClassName HOOK = named("Hook");
  public static final ClassName KEYED_RANDOM = named("KeyedRandom");
  public static final ClassName REPLACE_HOOK = named("ReplaceHook");
  public static final ClassName SUBSCRIPTION = named("Subscription");
  public static final ClassName SYSTEM_TASK = named("SystemTask");
  public static final ClassName TIME = named("Time");
  public static final ClassName WORLD = named("World");
  public static final ClassName KOTLIN_UNIT = ClassName.get("kotlin", "Unit");

  private Api() {}

  private static ClassName named(String simpleName) {
    return ClassName.get("dev.colonnade", simpleName);
  }
}
