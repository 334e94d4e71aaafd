package bad;

import dev.colonnade.*;

class Cases {
  enum Mood { CALM, ANGRY }
  @Component record Values(
      @Default("yes") boolean on, // error: cannot hold the @Default "yes". Write true or false.
      @Default("128") byte small, // error: in the range of byte
      @Default("1.5") int whole, // error: in the range of int
      @Default("1L") long large, // error: without a suffix, in the range of long
      @Default("1e39") float single, // error: in the range of float
      @Default("1); evil(") double precise, // error: in the range of double
      @Default("ab") char letter, // error: Write exactly one character.
      @Default("SAD") Mood mood, // error: Write one of ANGRY, CALM.
      @Default("0") Entity owner, // error: Values.owner cannot have a @Default
      @Default("") Object anything) {} // error: Values.anything cannot have a @Default
}
