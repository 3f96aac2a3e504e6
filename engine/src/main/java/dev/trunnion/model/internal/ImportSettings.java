package dev.trunnion.model.internal;

import dev.trunnion.asset.AssetRef;
import dev.trunnion.asset.Assets;
import dev.trunnion.asset.internal.AssetPaths;
import dev.trunnion.format.internal.DataFile;
import dev.trunnion.gpu.internal.SamplerState;
import dev.trunnion.gpu.internal.Wrap;
import dev.trunnion.model.Material;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.schema.Property;
import dev.trunnion.schema.Range;
import dev.trunnion.schema.Tooltip;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a model, a map or a picture is imported: the optional file beside it, such as {@code
 * knight.glb.import.json}. What that leaves open is taken from the {@code folder.import.json} of
 * its folder, and then from those above.
 */
public final class ImportSettings {
  public static final String ENDING = ".import.json";
  public static final String OF_FOLDER = "folder" + ENDING;

  /** The fields that apply to a picture. */
  public static final Set<String> OF_PICTURES = Set.of("filter", "wrap", "maxSize");

  /** The fields that apply to a map. */
  public static final Set<String> OF_MAPS =
      Set.of("scale", "collider", "filter", "prefabs", "solid");

  /** The fields that apply to nothing else. */
  public static final Set<String> OF_MAPS_ONLY = Set.of("prefabs", "solid");

  /** The collider that a model's root gets. */
  public enum ColliderKind {
    INHERIT,
    NONE,
    BOX,
    HULL,
    MESH
  }

  /** Whether a model's meshes get levels of detail. */
  public enum Lods {
    INHERIT,
    NONE,
    GENERATE
  }

  /** The time in a model at which its clips start. */
  public enum ClipStart {
    INHERIT,
    ZERO,
    FIRST_KEY
  }

  /** How the intensities of a model's lights are taken. */
  public enum Lights {
    INHERIT,
    PHYSICAL,
    UNITLESS,
    NONE
  }

  /** How a texture is magnified. */
  public enum Filter {
    INHERIT,
    LINEAR,
    NEAREST
  }

  /** What lies beyond a texture's edges. */
  public enum WrapMode {
    INHERIT,
    REPEAT,
    CLAMP,
    MIRROR
  }

  /** A clip that is cut from one of the model's. */
  public static final class ClipRange {
    @Property
    @Tooltip("The clip's name in the model")
    public String source = "";

    @Property
    @Tooltip("Its name in the game; empty to keep that")
    public String name = "";

    @Property
    @Range(min = 0)
    @Tooltip("In seconds")
    public double start;

    @Property
    @Range(min = 0)
    @Tooltip("In seconds; 0 for the source's end")
    public double end;

    // A field with a setter refuses null in a file.
    void setSource(String source) {
      this.source = source;
    }

    void setName(String name) {
      this.name = name;
    }
  }

  @Property
  @Tooltip("Multiplies the model's size. It is baked in, so no object is left scaled")
  private double scale = 1;

  @Property(onlyWhenSet = true)
  @Tooltip("One box around the model, a hull for each mesh, or its triangles")
  private ColliderKind collider = ColliderKind.INHERIT;

  @Property(onlyWhenSet = true)
  @Tooltip(
      "Levels of detail: simpler meshes, which are drawn where the difference is under a pixel")
  private Lods lods = Lods.INHERIT;

  @Property(onlyWhenSet = true)
  @Tooltip("A loop whose first key is not at zero stands still until then")
  private ClipStart clipStart = ClipStart.INHERIT;

  @Property(onlyWhenSet = true)
  @Tooltip("Renames, trims or splits clips. Those that are not listed stay as they are")
  private List<ClipRange> clips = new ArrayList<>();

  @Property(onlyWhenSet = true)
  @Tooltip("The project's materials that replace the model's, by their names in the model")
  private final Map<String, @Nullable AssetRef<Material>> materials = new LinkedHashMap<>();

  @Property(onlyWhenSet = true)
  @Tooltip("Unitless divides their lux and candelas by 683, which gives their look in Blender")
  private Lights lights = Lights.INHERIT;

  @Property(onlyWhenSet = true)
  @Tooltip("Nearest keeps pixel art sharp")
  private Filter filter = Filter.INHERIT;

  @Property(onlyWhenSet = true)
  private WrapMode wrap = WrapMode.INHERIT;

  @Property(onlyWhenSet = true)
  @Range(min = 0, max = 16_384)
  @Tooltip("A longer side is scaled down to this on the GPU; 0 to inherit, or for no limit")
  private int maxSize;

  @Property(onlyWhenSet = true)
  @Tooltip("The prefabs that take the place of a map's objects, by their classes or names")
  private final Map<String, @Nullable AssetRef<Prefab>> prefabs = new LinkedHashMap<>();

  @Property(onlyWhenSet = true)
  @Tooltip("The classes, flags and IntGrid values that make a map's tiles solid")
  private List<String> solid = new ArrayList<>();

  /** Returns a file's own settings, without what they inherit. */
  public static ImportSettings beside(String path, Assets assets) {
    return read(path + ENDING, assets);
  }

  /** Returns the settings that apply to a file. */
  public static ImportSettings of(String path, Assets assets) {
    ImportSettings settings = beside(path, assets);
    for (int end = path.length(); end >= 0; ) {
      end = path.lastIndexOf('/', end - 1);
      settings.inherit(read(path.substring(0, end + 1) + OF_FOLDER, assets));
    }
    return settings;
  }

  public static boolean isOfFolder(String path) {
    return AssetPaths.nameOf(path).equals(OF_FOLDER);
  }

  public double scale() {
    return scale;
  }

  void setScale(double scale) {
    if (!(scale >= 1e-9 && scale <= 1e9)) {
      throw new IllegalArgumentException("expected a number above 0, such as 0.01 for centimetres");
    }
    this.scale = scale;
  }

  public ColliderKind collider() {
    return collider;
  }

  void setCollider(ColliderKind collider) {
    this.collider = collider;
  }

  public boolean generatesLods() {
    return lods == Lods.GENERATE;
  }

  void setLods(Lods lods) {
    this.lods = lods;
  }

  public ClipStart clipStart() {
    return clipStart;
  }

  void setClipStart(ClipStart clipStart) {
    this.clipStart = clipStart;
  }

  public List<ClipRange> clips() {
    return clips;
  }

  void setClips(List<ClipRange> clips) {
    if (clips.stream().anyMatch(Objects::isNull)) {
      throw new IllegalArgumentException("expected a source in each entry");
    }
    this.clips = new ArrayList<>(clips);
  }

  /** Returns the replacements. One that is null keeps the model's material. */
  public Map<String, @Nullable AssetRef<Material>> materials() {
    return materials;
  }

  public Lights lights() {
    return lights;
  }

  void setLights(Lights lights) {
    this.lights = lights;
  }

  /** Returns a texture's sampler with the filter and the wrap mode that are set. */
  public SamplerState sampler(SamplerState own) {
    Wrap mode = wrap == WrapMode.INHERIT ? null : Wrap.valueOf(wrap.name());
    return new SamplerState(
        mode != null ? mode : own.wrapU(),
        mode != null ? mode : own.wrapV(),
        filter == Filter.INHERIT ? own.linearMagFilter() : filter == Filter.LINEAR,
        filter == Filter.INHERIT ? own.linearMinFilter() : filter == Filter.LINEAR,
        own.mipmaps());
  }

  void setFilter(Filter filter) {
    this.filter = filter;
  }

  void setWrap(WrapMode wrap) {
    this.wrap = wrap;
  }

  void setMaxSize(int maxSize) {
    if (maxSize < 0) {
      throw new IllegalArgumentException("expected a number of pixels, or 0");
    }
    this.maxSize = maxSize;
  }

  /** Returns the longest side that a texture may have on the GPU, or 0 for any. */
  public int maxSize() {
    return maxSize;
  }

  /** Returns the replacements. One that is null keeps the map's object. */
  public Map<String, @Nullable AssetRef<Prefab>> prefabs() {
    return prefabs;
  }

  public List<String> solid() {
    return solid;
  }

  void setSolid(List<String> solid) {
    if (solid.stream().anyMatch(Objects::isNull)) {
      throw new IllegalArgumentException("expected a name in each entry");
    }
    this.solid = new ArrayList<>(solid);
  }

  /** Returns whether a map's pixels are crisp, as they are by default. */
  public boolean isMapPixelated() {
    return filter != Filter.LINEAR;
  }

  private static ImportSettings read(String file, Assets assets) {
    return assets.exists(file)
        ? DataFile.load(file, ImportSettings.class, assets)
        : new ImportSettings();
  }

  private void inherit(ImportSettings outer) {
    scale *= outer.scale;
    collider = collider == ColliderKind.INHERIT ? outer.collider : collider;
    lods = lods == Lods.INHERIT ? outer.lods : lods;
    clipStart = clipStart == ClipStart.INHERIT ? outer.clipStart : clipStart;
    lights = lights == Lights.INHERIT ? outer.lights : lights;
    filter = filter == Filter.INHERIT ? outer.filter : filter;
    wrap = wrap == WrapMode.INHERIT ? outer.wrap : wrap;
    maxSize = maxSize == 0 ? outer.maxSize : maxSize;
    List<String> cut = clips.stream().map(range -> range.source).toList();
    outer.clips.stream().filter(range -> !cut.contains(range.source)).forEach(clips::add);
    outer.materials.keySet().removeAll(materials.keySet());
    materials.putAll(outer.materials);
    outer.prefabs.keySet().removeAll(prefabs.keySet());
    prefabs.putAll(outer.prefabs);
    solid.addAll(outer.solid);
  }
}
