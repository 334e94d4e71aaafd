@Deprecated
final class Old {}
