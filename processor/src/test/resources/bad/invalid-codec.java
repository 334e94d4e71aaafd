package bad;

import dev.colonnade.*;

class Cases {
  static class Base<T> implements Codec<T> {
    @Override public void write(T value, java.io.DataOutput out) {}
    @Override public T read(java.io.DataInput in) { return null; }
  }
  static class Numbers extends Base<java.util.List<Integer>> {}
  abstract static class Abstract extends Base<Object> {}
  class Inner extends Base<Object> {}
  static class Needy extends Base<Object> { Needy(int size) {} }
  static class Shy extends Base<Object> { private Shy() {} }
  static class Risky extends Base<Object> { Risky() throws java.io.IOException {} }
  @Component record Values(
      @SaveWith(Numbers.class) java.util.List<String> a, // error: which is for another type. Implement Codec<java.util.List<java.lang.String>>.
      @SaveWith(Abstract.class) Object b, // error: Abstract, which generated code cannot create
      @SaveWith(Inner.class) Object c, // error: Inner, which generated code cannot create
      @SaveWith(Needy.class) Object d, // error: Needy, which generated code cannot create
      @SaveWith(Shy.class) Object e, // error: Shy, which generated code cannot create
      @SaveWith(Risky.class) Object f) {} // error: Risky, which generated code cannot create
}
