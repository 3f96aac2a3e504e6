package dev.trunnion.internal.replay;

import dev.trunnion.asset.AssetSource;
import dev.trunnion.asset.internal.AssetPaths;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** A project's files, some of which a recording has other contents for. */
public final class TweakedFiles implements AssetSource {
  private final AssetSource project;
  private final Map<String, byte[]> contents = new HashMap<>();

  public TweakedFiles(AssetSource project) {
    this.project = project;
  }

  public void putAll(Map<String, byte[]> files) {
    files.forEach((path, bytes) -> contents.put(AssetPaths.normalise(path), bytes));
  }

  @Override
  public byte[] read(String path) throws IOException {
    byte[] own = contents.get(AssetPaths.normalise(path));
    return own != null ? own : project.read(path);
  }

  @Override
  public boolean exists(String path) {
    return contents.containsKey(AssetPaths.normalise(path)) || project.exists(path);
  }
}
