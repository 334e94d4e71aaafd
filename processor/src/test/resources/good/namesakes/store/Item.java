package store;

@dev.colonnade.Component(name = "Ware")
public record Item(int entity, int store, Kind fields, entity.Item.Kind dev, entity.Item inner) {
  public enum Kind { C, D }
}
