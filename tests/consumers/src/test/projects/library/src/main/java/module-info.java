module physics {
  requires transitive dev.colonnade;

  exports physics;
}
