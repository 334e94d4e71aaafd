package tiny;

import dev.colonnade.Commands;
import dev.colonnade.spi.GeneratedFrom;
import java.lang.SuppressWarnings;

/**
 * A buffer of changes to a world of {@code Game}. Only Colonnade implements it.
 */
@GeneratedFrom(
    value = Tiny.Game.class,
    role = "Commands",
    spi = 1
)
@SuppressWarnings({"all", "deprecation", "exports", "rawtypes", "removal", "serial"})
public interface GameCommands extends GameChanges, Commands {
}
