package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.databind.JsonMappingException;

/** A failure whose message is already in a user's terms, with the remedy if it needs one. */
final class Refusal extends JsonMappingException {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(null, message);
  }

  Refusal(String message, JsonLocation location) {
    super(null, message, location);
  }
}
