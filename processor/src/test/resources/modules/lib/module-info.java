module lib {
  requires dev.colonnade;

  exports lib.api;
}
