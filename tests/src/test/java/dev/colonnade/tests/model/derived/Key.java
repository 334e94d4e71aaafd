package dev.colonnade.tests.model.derived;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.reference.ModelState;
import dev.colonnade.tests.model.schema.AccountIndex;
import dev.colonnade.tests.model.schema.ArenaWorld;
import dev.colonnade.tests.model.schema.Components.Account;
import dev.colonnade.tests.model.schema.Components.Mood;
import dev.colonnade.tests.model.schema.Components.Skin;
import dev.colonnade.tests.model.schema.Components.Spot;
import dev.colonnade.tests.model.schema.Components.Team;
import dev.colonnade.tests.model.schema.SkinIndex;
import dev.colonnade.tests.model.schema.TeamIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fields that have an index, each with its generated look-ups behind one signature. */
public enum Key {
  ID(Kind.ACCOUNT),
  NAME(Kind.ACCOUNT),
  OPEN(Kind.ACCOUNT),
  MOOD(Kind.ACCOUNT),
  OWNER(Kind.ACCOUNT),
  SPOT(Kind.ACCOUNT),
  TEAM(Kind.TEAM),
  TEXTURE(Kind.SKIN);

  final Kind kind;

  Key(Kind kind) {
    this.kind = kind;
  }

  /** This key's field of a value. */
  Object of(Record value) {
    return switch (this) {
      case ID -> ((Account) value).id();
      case NAME -> ((Account) value).name();
      case OPEN -> ((Account) value).open();
      case MOOD -> ((Account) value).mood();
      case OWNER -> ((Account) value).owner();
      case SPOT -> ((Account) value).spot();
      case TEAM -> ((Team) value).id();
      case TEXTURE -> ((Skin) value).texture();
    };
  }

  /** The entities under each value of the key, in handle order. */
  Map<Object, List<Entity>> scan(ModelState state) {
    Map<Object, List<Entity>> groups = new HashMap<>();
    for (Entity entity : state.living()) {
      Record value = state.find(entity, kind);
      if (value != null) {
        groups.computeIfAbsent(of(value), unused -> new ArrayList<>()).add(entity);
      }
    }
    return groups;
  }

  Finder<?> finder(ArenaWorld world) {
    if (this == TEAM) {
      TeamIndex in = new TeamIndex(world);
      return new Finder<>(Integer.class, in::firstById, in::countById, in::allById, in::allById);
    }
    if (this == TEXTURE) {
      SkinIndex in = new SkinIndex(world);
      return new Finder<>(
          String.class, in::firstByTexture, in::countByTexture, in::allByTexture, in::allByTexture);
    }
    return finder(new AccountIndex(world));
  }

  Finder<?> finder(AccountIndex in) {
    return switch (this) {
      case ID -> new Finder<>(Long.class, in::firstById, in::countById, in::allById, in::allById);
      case NAME ->
          new Finder<>(
              String.class, in::firstByName, in::countByName, in::allByName, in::allByName);
      case OPEN ->
          new Finder<>(
              Boolean.class, in::firstByOpen, in::countByOpen, in::allByOpen, in::allByOpen);
      case MOOD ->
          new Finder<>(Mood.class, in::firstByMood, in::countByMood, in::allByMood, in::allByMood);
      case OWNER ->
          new Finder<>(
              Entity.class, in::firstByOwner, in::countByOwner, in::allByOwner, in::allByOwner);
      case SPOT ->
          new Finder<>(Spot.class, in::firstBySpot, in::countBySpot, in::allBySpot, in::allBySpot);
      case TEAM, TEXTURE -> throw new IllegalArgumentException(this + " is no key of an account");
    };
  }
}
