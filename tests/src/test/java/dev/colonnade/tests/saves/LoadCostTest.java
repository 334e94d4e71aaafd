package dev.colonnade.tests.saves;

import static dev.colonnade.tests.saves.Realms.in;
import static dev.colonnade.tests.saves.Realms.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Codec;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.SaveWith;
import dev.colonnade.Schema;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class LoadCostTest {
  @Component(shared = true)
  record Terrain(@SaveWith(MeshCodec.class) Mesh mesh) {}

  @Component(shared = true)
  record Cell(int number) {}

  @Schema({Terrain.class, Cell.class})
  interface Atlas {}

  /** Stands for a value that is as costly to hash as it is large. */
  static final class Mesh {
    int hashes;

    @Override
    public boolean equals(Object other) {
      return other instanceof Mesh;
    }

    @Override
    public int hashCode() {
      hashes++;
      return 0;
    }
  }

  static final class MeshCodec implements Codec<Mesh> {
    @Override
    public void write(Mesh mesh, DataOutput out) {}

    @Override
    public Mesh read(DataInput in) {
      return new Mesh();
    }
  }

  @Test
  void aSharedValueIsNotHashedAgainForEachTableThatHasIt() throws IOException {
    assertThat(hashesToLoad(1000)).isEqualTo(hashesToLoad(1));
  }

  private static int hashesToLoad(int tables) throws IOException {
    AtlasWorld saved = AtlasWorld.create();
    Entity last = Entity.NONE;
    for (int cell = 0; cell < tables; cell++) {
      last = saved.spawn();
      saved.addTerrain(last, new Mesh());
      saved.addCell(last, cell);
    }
    AtlasWorld loaded = AtlasWorld.create();
    loaded.load(in(save(saved)));
    return loaded.getTerrain(last).mesh().hashes;
  }
}
