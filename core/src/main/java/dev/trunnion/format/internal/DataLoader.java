package dev.trunnion.format.internal;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.DataAsset;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.AssetLoaders;
import dev.trunnion.schema.TypeRegistry;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The asset loader for classes marked {@link DataAsset}. */
public final class DataLoader implements AssetLoaders.Fallback {
  private static final Pattern NAME = Pattern.compile("(?s).*\\.([^./]+)\\.json");

  /** A game may have declared these before the engine did, and then its own class counts. */
  private static final Set<String> LATER_KINDS = Set.of("spritesheet", "tileset");

  private static final Comparator<Class<?>> GAMES_FIRST =
      Comparator.comparing(type -> type.getName().startsWith("dev.trunnion."));

  /** Returns the class whose kind a file's name has, or null. */
  public static @Nullable Class<?> classOf(String path, TypeRegistry types) {
    Matcher name = NAME.matcher(path.toLowerCase(Locale.ROOT));
    if (!name.matches()) {
      return null;
    }
    String kind = name.group(1);
    Stream<Class<?>> ofKind = types.internals().knownClasses().filter(type -> isOfKind(type, kind));
    return (LATER_KINDS.contains(kind) ? ofKind.min(GAMES_FIRST) : ofKind.findFirst()).orElse(null);
  }

  private static boolean isOfKind(Class<?> type, String kind) {
    DataAsset declared = type.getAnnotation(DataAsset.class);
    return declared != null && declared.value().equalsIgnoreCase(kind);
  }

  @Override
  public boolean accepts(String path) {
    return NAME.matcher(path).matches() && !new SceneLoader().accepts(path);
  }

  @Override
  public Object load(String path, Assets assets) {
    Class<?> type = classOf(path, assets.types());
    if (type == null) {
      throw new LoadException(
          new Problem(
              path, "no class is declared for files named like this; mark one with @DataAsset"));
    }
    return DataFile.load(path, type, assets);
  }
}
