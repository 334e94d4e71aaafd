package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.databind.JsonMappingException;

/** A failure whose message is already in a user's terms, with its remedy. */
final class Refusal extends JsonMappingException {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(null, message);
  }

  /** Says that a field's values cannot pass through JSON, and what to do about it. */
  static Refusal unsupported(String why) {
    return new Refusal(
        why
            + ". Teach the type to an ObjectMapper and pass that to Scene.using, or mark the field"
            + " @Transient and leave it out of scenes.");
  }

  /** As {@link #unsupported(String)}, followed by Jackson's own reason, which can be long. */
  static Refusal unsupported(String why, Throwable cause) {
    String message = unsupported(why).getOriginalMessage() + " " + Mistakes.reasonOf(cause);
    Refusal refusal = new Refusal(message);
    refusal.initCause(cause);
    return refusal;
  }
}
