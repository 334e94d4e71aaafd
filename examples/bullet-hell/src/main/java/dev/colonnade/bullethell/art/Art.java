package dev.colonnade.bullethell.art;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.Texture.TextureWrap;
import com.badlogic.gdx.graphics.g2d.PixmapPacker;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Disposable;
import dev.colonnade.bullethell.data.Ammo;
import dev.colonnade.bullethell.data.Look;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The painted pictures on the graphics card. All but the nebula share one texture. */
public final class Art implements Disposable {
  private final PixmapPacker packer = new PixmapPacker(1024, 1024, Pixmap.Format.RGBA8888, 2, true);
  private final TextureAtlas atlas = new TextureAtlas();
  private final Map<Object, TextureRegion> regions = new HashMap<>();
  private final Texture nebula;

  public Art() {
    Map<Object, Painting> paintings = new HashMap<>(Glyphs.paintAll());
    for (Look look : Look.values()) {
      paintings.put(look, Sprites.of(look));
    }
    for (Ammo ammo : Ammo.values()) {
      paintings.put(ammo, Sprites.of(ammo));
    }
    paintings.put("disc", Sprites.disc());
    paintings.put("square", new Painting(2).fill((x, y) -> -1, Color.WHITE));
    paintings.forEach(this::pack);
    packer.updateTextureAtlas(atlas, TextureFilter.Linear, TextureFilter.Linear, false, false);
    paintings.keySet().forEach(key -> regions.put(key, atlas.findRegion(key.toString())));

    Pixmap clouds = Nebula.paint();
    nebula = new Texture(clouds);
    clouds.dispose();
    nebula.setFilter(TextureFilter.Linear, TextureFilter.Linear);
    nebula.setWrap(TextureWrap.Repeat, TextureWrap.Repeat);
  }

  public TextureRegion of(Look look) {
    return region(look);
  }

  public TextureRegion of(Ammo ammo) {
    return region(ammo);
  }

  /** Returns null for a space, and for any other character that the font lacks. */
  public @Nullable TextureRegion glyph(char character) {
    return regions.get(Character.toUpperCase(character));
  }

  public TextureRegion disc() {
    return region("disc");
  }

  public TextureRegion square() {
    return region("square");
  }

  public Texture nebula() {
    return nebula;
  }

  @Override
  public void dispose() {
    atlas.dispose();
    packer.dispose();
    nebula.dispose();
  }

  private void pack(Object key, Painting painting) {
    Pixmap pixmap = painting.toPixmap();
    packer.pack(key.toString(), pixmap);
    pixmap.dispose();
  }

  private TextureRegion region(Object key) {
    return Objects.requireNonNull(regions.get(key));
  }
}
