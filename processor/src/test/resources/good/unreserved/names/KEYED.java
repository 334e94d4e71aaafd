package names;

public interface KEYED {
  enum State { OPEN, LOCKED }
}
