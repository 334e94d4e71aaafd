package bad;

import dev.colonnade.*;

class Cases {
  record Growing<T>(Growing<java.util.List<T>> next) {}
  @Component record Endless(Growing<String> start) {} // error: Endless.start nests records more than 16 deep
  record Four<T>(T a, T b, T c, T d) {}
  @Component record Huge(Four<Four<Four<Four<Four<String>>>>> cells) {} // error: Huge has more than 512 columns
  @Component record Left(Four<Four<Four<Four<String>>>> cells) {}
  @Component record Right(Four<Four<Four<Four<String>>>> cells) {}
  @Component record Up(Four<Four<Four<Four<String>>>> cells) {}
  @Bundle record All(Left left, Right right, Up up) {} // error: All has more than 1024 components and fields
  record Renamed<T>(@FormerName({"a", "b", "c", "d", "e", "f", "g"}) T value) {}
  @Component record Old(Renamed<Renamed<Renamed<Renamed<String>>>> value) {} // error: Old has more than 2000 former names
}
