package dev.colonnade.bullethell;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;

/** The pixels of the frame just drawn. */
record Screenshot(List<Color> pixels) {
  /** Reads the window, and also writes it to a PNG file in the target folder. */
  static Screenshot take(String name) {
    int width = Gdx.graphics.getBackBufferWidth();
    int height = Gdx.graphics.getBackBufferHeight();
    Pixmap frame = Pixmap.createFromFrameBuffer(0, 0, width, height);
    PixmapIO.writePNG(
        Gdx.files.local("target/" + name + ".png"), frame, Deflater.BEST_COMPRESSION, true);
    List<Color> pixels = new ArrayList<>();
    for (int i = 0; i < width * height; i++) {
      pixels.add(new Color(frame.getPixel(i % width, i / width)));
    }
    frame.dispose();
    return new Screenshot(pixels);
  }

  long pixelsLike(Color colour) {
    return pixels.stream()
        .filter(
            p ->
                Math.abs(p.r - colour.r) + Math.abs(p.g - colour.g) + Math.abs(p.b - colour.b)
                    < 0.15f)
        .count();
  }
}
