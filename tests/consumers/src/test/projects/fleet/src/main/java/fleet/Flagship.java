package fleet;

import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.SaveWith;
import java.time.LocalDate;

@Component
public record Flagship(String name, Entity escort, @SaveWith(DateCodec.class) LocalDate launched) {}
