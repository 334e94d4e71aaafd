package app;

@dev.colonnade.Schema(lib.api.Space.class)
interface Game {}
