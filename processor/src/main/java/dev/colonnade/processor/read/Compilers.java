package dev.colonnade.processor.read;

/** Tells compilers apart by their elements and utilities, which build tools do not wrap. */
public final class Compilers {
  private Compilers() {}

  /** Whether javac made an object. */
  public static boolean isFromJavac(Object object) {
    return object.getClass().getName().startsWith("com.sun.tools.javac.");
  }
}
