module app {
  requires dev.colonnade;
  requires lib;
}
