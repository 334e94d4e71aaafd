package dev.colonnade.examples.picture;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A photograph in which light adds up. The origin is at the bottom left. */
public final class Exposure {
  public static final int WIDTH = 960;
  public static final int HEIGHT = 540;

  private static final float[] NIGHT = {0.004f, 0.006f, 0.016f};

  private final float[] light = new float[WIDTH * HEIGHT * 3];

  /** Spreads light over the four pixels around a point. What falls outside the frame is lost. */
  public void add(float x, float y, float red, float green, float blue) {
    int left = (int) Math.floor(x);
    int bottom = (int) Math.floor(y);
    for (int row = Math.max(bottom, 0); row <= Math.min(bottom + 1, HEIGHT - 1); row++) {
      for (int column = Math.max(left, 0); column <= Math.min(left + 1, WIDTH - 1); column++) {
        float share = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
        int at = (row * WIDTH + column) * 3;
        light[at] += red * share;
        light[at + 1] += green * share;
        light[at + 2] += blue * share;
      }
    }
  }

  /** Writes a PNG file, and returns its absolute path. */
  public Path write(Path file) throws IOException {
    BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
    for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
      int rgb = 0;
      for (int channel = 0; channel < 3; channel++) {
        rgb = (rgb << 8) | develop(NIGHT[channel] + light[pixel * 3 + channel]);
      }
      image.setRGB(pixel % WIDTH, HEIGHT - 1 - pixel / WIDTH, rgb);
    }
    Path absolute = file.toAbsolutePath();
    Files.createDirectories(absolute.getParent());
    ImageIO.write(image, "png", absolute.toFile());
    return absolute;
  }

  /** Saturates as film does, so that dense light turns white instead of clipping. */
  private static int develop(float amount) {
    return (int) (255 * Math.pow(1 - Math.exp(-amount), 0.65));
  }
}
