module nullness {
  exports nullness;
}
