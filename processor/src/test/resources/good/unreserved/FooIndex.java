final class FooIndex {}
