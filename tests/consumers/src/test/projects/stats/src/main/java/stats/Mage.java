package stats;

import dev.colonnade.Bundle;

@Bundle
public record Mage(Mana mana) {}
