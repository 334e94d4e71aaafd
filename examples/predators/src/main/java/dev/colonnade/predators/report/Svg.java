package dev.colonnade.predators.report;

import java.io.StringWriter;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A drawing. Its viewer sets the text, so writing it needs neither a display nor fonts. */
final class Svg {
  private final StringWriter text = new StringWriter();
  private final XMLStreamWriter xml;

  Svg(double width, double height, String title) throws XMLStreamException {
    xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
    start("svg", "width", width, "height", height, "font-family", "sans-serif", "font-size", 13);
    xml.writeAttribute("viewBox", "0 0 " + number(width) + " " + number(height));
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    start("title");
    xml.writeCharacters(title);
    end();
    rectangle(0, 0, width, height, "#ffffff");
  }

  void rectangle(double x, double y, double width, double height, String colour)
      throws XMLStreamException {
    start("rect", "x", x, "y", y, "width", width, "height", height, "fill", colour);
    end();
  }

  /** Joins points, given as x and y in turn. */
  void line(String colour, double... points) throws XMLStreamException {
    StringBuilder list = new StringBuilder();
    for (double coordinate : points) {
      list.append(number(coordinate)).append(' ');
    }
    start("polyline", "fill", "none", "stroke", colour, "stroke-width", 1.4);
    xml.writeAttribute("stroke-linejoin", "round");
    xml.writeAttribute("points", list.toString().strip());
    end();
  }

  /** Writes words, with further attributes given as name and value in turn. */
  void text(double x, double y, String words, Object... attributes) throws XMLStreamException {
    start("text", "x", x, "y", y, "fill", "#24292f");
    write(attributes);
    xml.writeCharacters(words);
    end();
  }

  String finish() throws XMLStreamException {
    end();
    xml.flush();
    return text.toString();
  }

  private void start(String element, Object... attributes) throws XMLStreamException {
    xml.writeStartElement(element);
    write(attributes);
  }

  private void write(Object... attributes) throws XMLStreamException {
    for (int i = 0; i < attributes.length; i += 2) {
      Object value = attributes[i + 1];
      xml.writeAttribute(
          attributes[i].toString(), value instanceof Double d ? number(d) : value.toString());
    }
  }

  private void end() throws XMLStreamException {
    xml.writeEndElement();
    xml.writeCharacters("\n");
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, "%.1f", value);
  }
}
