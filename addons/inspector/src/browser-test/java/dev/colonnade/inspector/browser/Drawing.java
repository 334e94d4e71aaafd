package dev.colonnade.inspector.browser;

import com.microsoft.playwright.Locator;
import java.util.List;

/** A chart or a map, read by the colours of its legend. */
record Drawing(Locator surface, Locator legend) {
  private static final String FIND_COLOUR =
      """
      (canvas, colour) => {
        const ink = [...colour.match(/\\d+/g).map(Number), 255];
        const { width, height } = canvas;
        const { data } = canvas.getContext("2d").getImageData(0, 0, width || 1, height || 1);
        let [count, first] = [0, 0];
        for (let at = data.length / 4 - 1; at >= 0; at--) {
          if (ink.every((part, i) => data[4 * at + i] === part)) [count, first] = [count + 1, at];
        }
        return [count, first % width, Math.floor(first / width)];
      }
      """;

  int pixelsOf(String entry) {
    return (Integer) find(entry).get(0);
  }

  void clickOn(String entry) {
    List<?> found = find(entry);
    surface.click(
        new Locator.ClickOptions().setPosition((Integer) found.get(1), (Integer) found.get(2)));
  }

  /** Gives the number of pixels in an entry's colour, and the x and y of the first. */
  private List<?> find(String entry) {
    Object colour =
        legend
            .getByText(entry)
            .evaluate("item => getComputedStyle(item.firstChild).backgroundColor");
    return (List<?>) surface.locator("canvas").evaluate(FIND_COLOUR, colour);
  }
}
