package dice;

import dev.colonnade.*;

/** Has the name of the class that generated code makes. */
@Component
public record RandomCursor(int sides) {}
