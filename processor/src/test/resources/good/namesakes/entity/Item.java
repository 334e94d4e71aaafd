package entity;

@dev.colonnade.Component
public record Item(int entity, int store, int row) {
  public enum Kind { A, B }
}
