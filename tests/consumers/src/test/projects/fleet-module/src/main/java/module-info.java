module fleet {
  requires dev.colonnade;
}
