package dev.colonnade.tests.dynamic;

import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;

/** Gives each test a world with two entities, and the door to it. */
abstract class ZooFixture {
  final ZooWorld world = ZooWorld.create();
  final DynamicWorld door = DynamicWorld.of(world);
  final Entity lion = world.spawn();
  final Entity keeper = world.spawn();

  final DynamicType type(String name) {
    return door.type(name);
  }

  final DynamicField field(String type, String... path) {
    return type(type).field(path);
  }

  final DynamicValue value(String type) {
    return type(type).defaults();
  }

  final DynamicValue value(String type, String field, Object value) {
    return value(type).with(field(type, field), value);
  }
}
