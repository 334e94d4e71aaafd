/** Colonnade's annotations and API, and what its generated code calls. */
module dev.colonnade {
  requires java.logging;
  requires static org.jspecify;

  exports dev.colonnade;
  exports dev.colonnade.dynamic;
  exports dev.colonnade.spi;
  exports dev.colonnade.spi.base;
}
