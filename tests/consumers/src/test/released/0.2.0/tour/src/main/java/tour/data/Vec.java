// Frozen with release 0.2.0. Never change this file.
package tour.data;

/** Lies in a file of its own, so that the records which flatten it check its order. */
public record Vec(float x, float y) {}
