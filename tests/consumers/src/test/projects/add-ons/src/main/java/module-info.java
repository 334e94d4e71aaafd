module cave {
  requires dev.colonnade.inspector;
  requires dev.colonnade.spatial;

  opens cave to
      com.fasterxml.jackson.databind;
}
