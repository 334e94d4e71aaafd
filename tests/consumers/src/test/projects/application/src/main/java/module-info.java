module orchard {
  requires physics;
}
