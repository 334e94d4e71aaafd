module lib {
  requires transitive dev.colonnade;
  requires static nullness;

  exports lib;
}
