# The runtime's nullness annotations are for compilers, and users need not have their jar.
-dontwarn org.jspecify.annotations.**
