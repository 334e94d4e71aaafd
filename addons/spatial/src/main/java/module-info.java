/** Finds Colonnade's entities by where they are. */
module dev.colonnade.spatial {
  requires transitive dev.colonnade;
  requires static org.jspecify;

  exports dev.colonnade.spatial;
}
