/** Reads and writes Colonnade's entities and prefabs as JSON scenes. */
module dev.colonnade.json {
  requires transitive com.fasterxml.jackson.databind;
  requires transitive dev.colonnade;
  requires static org.jspecify;

  exports dev.colonnade.json;
}
