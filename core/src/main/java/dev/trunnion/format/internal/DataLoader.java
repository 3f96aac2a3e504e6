package dev.trunnion.format.internal;

import dev.trunnion.asset.Assets;
import dev.trunnion.asset.DataAsset;
import dev.trunnion.asset.LoadException;
import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.AssetLoaders;
import dev.trunnion.schema.TypeRegistry;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The asset loader for classes marked {@link DataAsset}. */
public final class DataLoader implements AssetLoaders.Fallback {
  private static final Pattern NAME = Pattern.compile("(?s).*\\.([^./]+)\\.json");

  /** Returns the class whose kind a file's name has, or null. */
  public static @Nullable Class<?> classOf(String path, TypeRegistry types) {
    Matcher name = NAME.matcher(path.toLowerCase(Locale.ROOT));
    return name.matches()
        ? types
            .internals()
            .knownClasses()
            .filter(type -> isOfKind(type, name.group(1)))
            .findFirst()
            .orElse(null)
        : null;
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
