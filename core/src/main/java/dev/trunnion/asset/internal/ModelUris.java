package dev.trunnion.asset.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts between the relative URIs in a model and paths from the project's root. */
public final class ModelUris {
  private static final Pattern ABSOLUTE = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:|[/\\\\]");
  private static final Pattern NOT_AN_ESCAPE = Pattern.compile("%(?![0-9a-fA-F]{2})");

  private ModelUris() {}

  /** Returns the file that a URI names, or null if it is not relative. */
  public static @Nullable String resolve(String model, String uri) {
    if (ABSOLUTE.matcher(uri).lookingAt()) {
      return null;
    }
    String name =
        URLDecoder.decode(NOT_AN_ESCAPE.matcher(uri).replaceAll("%25").replace("+", "%2B"), UTF_8);
    return AssetPaths.normalise(AssetPaths.folderOf(model) + name);
  }

  public static String uriOf(String model, String file) {
    return URLEncoder.encode(AssetPaths.relative(model, file), UTF_8)
        .replace("+", "%20")
        .replace("%2F", "/");
  }
}
