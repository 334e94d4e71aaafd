package names;

@dev.colonnade.Component(name = "Größe")
record Size(int höhe) {}
