package dev.trunnion.render.internal.light;

import dev.trunnion.gpu.internal.UniformBlock;
import dev.trunnion.render.Light;
import dev.trunnion.render.internal.light.LocalLights.VisibleLight;
import dev.trunnion.render.internal.pass.RenderContext;
import dev.trunnion.render.internal.scene.Batches;
import dev.trunnion.render.internal.scene.QualityLimits;
import dev.trunnion.render.internal.shader.Shaders;
import dev.trunnion.render.internal.view.View;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The shadows of one view's point and spot lights, from an atlas. A light that asks for shadows
 * never shines without them: past the budget, those that are smallest on screen fade out.
 */
final class LocalLightShadows {
  /** Must match MAX_SHADOW_TILES in shadows.glsl. They fill the 16 KB that a block may have. */
  private static final int MAX_TILES = 1024;

  /** Lights fade between these counts of tiles. The rest is for those that are still fading out. */
  private static final int FADE_START = 576;

  private static final int FADE_END = 768;

  private static final double FADE_PER_FRAME = 1.0 / 16;

  /** How long a light that is out of view keeps its tiles. */
  private static final int KEPT_FRAMES = 300;

  private static final int PAGE_TEXELS = 1024;

  /** On a smaller page, the smallest tile would be all border. */
  private static final int MIN_PAGE_TEXELS = 256;

  private final ShadowAtlas atlas = new ShadowAtlas();
  private final TileBudget budget = new TileBudget();
  final UniformBlock block = Shaders.block("LocalShadows", MAX_TILES);
  private final IdentityHashMap<Light, ShadowedLight> byLight = new IdentityHashMap<>();

  /** The lights that are in view or lately were, by falling priority. */
  private final List<ShadowedLight> ranked = new ArrayList<>();

  /** Those of them that have tiles. */
  private final List<ShadowedLight> tiled = new ArrayList<>();

  private long frame = 1;
  private int idleFrames;

  /**
   * Notes a light of the scene, and returns its shadow if it casts one and is or lately was in
   * view. Call it for each light, and then {@link #draw}.
   */
  @Nullable ShadowedLight track(VisibleLight local, boolean isVisible, View view) {
    Light light = local.light;
    if (!light.castsShadows()) {
      return null;
    }
    ShadowedLight shadow = byLight.get(light);
    if (shadow == null || shadow.faceCount() != ShadowedLight.faceCountOf(light)) {
      if (!isVisible) {
        return null;
      }
      shadow = new ShadowedLight(light);
      byLight.put(light, shadow);
      ranked.add(shadow);
    }
    shadow.follow(local, view);
    shadow.lastPresent = frame;
    if (isVisible) {
      shadow.hasJustAppeared = shadow.lastVisible < frame - 1 || shadow.lastVisible == 0;
      shadow.lastVisible = frame;
    }
    return shadow;
  }

  /** Sets each light's fade, and brings the maps of those that are left up to date. */
  void draw(RenderContext context) {
    dropExpired();
    sortByPriority();
    admit();
    budget.assign(tiled);
    fitAtlas(context);
    int listed = 0;
    for (int i = 0; i < tiled.size(); i++) {
      ShadowedLight shadow = tiled.get(i);
      shadow.trackChanges(atlas, context);
      if (shadow.lastVisible == frame) {
        shadow.firstInBlock = listed;
        listed += shadow.faceCount();
        shadow.draw(atlas, block, context);
      }
    }
    if (listed > 0) {
      block.upload();
    }
    atlas.bind();
    frame++;
  }

  long bytes() {
    return atlas.bytes();
  }

  void delete() {
    atlas.delete();
    block.delete();
  }

  private void dropExpired() {
    for (int i = ranked.size() - 1; i >= 0; i--) {
      ShadowedLight shadow = ranked.get(i);
      if (shadow.lastPresent < frame || shadow.lastVisible < frame - KEPT_FRAMES) {
        shadow.release(budget.tiles);
        ranked.remove(i);
        // A light whose kind has changed has another by now.
        if (byLight.get(shadow.light) == shadow) {
          byLight.remove(shadow.light);
        }
      }
    }
  }

  /** An insertion sort, which allocates nothing and is quick on the last frame's order. */
  private void sortByPriority() {
    for (int i = 1; i < ranked.size(); i++) {
      ShadowedLight shadow = ranked.get(i);
      int at = i;
      for (; at > 0 && ranked.get(at - 1).priority < shadow.priority; at--) {
        ranked.set(at, ranked.get(at - 1));
      }
      ranked.set(at, shadow);
    }
  }

  /** Chooses the lights that have tiles: as many in view as fit, and as many again out of view. */
  private void admit() {
    tiled.clear();
    int inView = 0;
    int outOfView = 0;
    for (int i = 0; i < ranked.size(); i++) {
      ShadowedLight shadow = ranked.get(i);
      boolean isAdmitted;
      if (shadow.lastVisible == frame) {
        inView += shadow.faceCount();
        shadow.fade = inView > MAX_TILES ? 0 : nextFade(shadow, inView);
        isAdmitted = shadow.fade > 0;
      } else {
        outOfView += shadow.side > 0 ? shadow.faceCount() : 0;
        isAdmitted = shadow.side > 0 && outOfView <= MAX_TILES;
      }
      if (isAdmitted) {
        tiled.add(shadow);
      } else {
        shadow.release(budget.tiles);
      }
    }
  }

  /** Ranks change in steps as lights come into view, so a fade follows its rank over time. */
  private static double nextFade(ShadowedLight shadow, int tilesSoFar) {
    double goal =
        Math.max(0, Math.min(1, (double) (FADE_END - tilesSoFar) / (FADE_END - FADE_START)));
    return shadow.hasJustAppeared
        ? goal
        : Math.max(shadow.fade - FADE_PER_FRAME, Math.min(shadow.fade + FADE_PER_FRAME, goal));
  }

  /** Grows the atlas to what is in use, and frees it once nothing has been for a while. */
  private void fitAtlas(RenderContext context) {
    int needed = budget.tiles.pagesInUse();
    double resolution = QualityLimits.of(context.scene).shadowResolution();
    int texels =
        Math.max(MIN_PAGE_TEXELS, (int) (context.view.shadowMapSize(PAGE_TEXELS) * resolution));
    idleFrames = needed == 0 ? idleFrames + 1 : 0;
    if (needed == 0) {
      if (atlas.pages() > 0 && (idleFrames > Batches.IDLE_UPDATES || context.scene.end() == 0)) {
        atlas.resize(texels, 0);
      }
    } else if (needed > atlas.pages() || texels != atlas.pageTexels()) {
      int faces = 0;
      for (int i = 0; i < tiled.size(); i++) {
        tiled.get(i).markDirty();
        faces += tiled.get(i).faceCount();
      }
      // Each growth draws all maps again, so it leaves room, but for no more than the lights can
      // use.
      int most = Math.min(faces, TileBudget.MAX_PAGES);
      atlas.resize(texels, Math.max(needed, Math.min(2 * atlas.pages(), most)));
    }
  }
}
