/** Shows a running Colonnade world in the browser. */
module dev.colonnade.inspector {
  requires transitive dev.colonnade;
  requires transitive dev.colonnade.json;
  requires jdk.httpserver;
  requires static org.jspecify;

  exports dev.colonnade.inspector;

  // The answers are records, which Jackson writes.
  opens dev.colonnade.inspector.internal to
      com.fasterxml.jackson.databind;
  opens dev.colonnade.inspector.internal.frame to
      com.fasterxml.jackson.databind;
  opens dev.colonnade.inspector.internal.meter to
      com.fasterxml.jackson.databind;
  opens dev.colonnade.inspector.internal.time to
      com.fasterxml.jackson.databind;
  opens dev.colonnade.inspector.internal.view to
      com.fasterxml.jackson.databind;
}
