package dev.trunnion.web.jdk.patch.lang;

import dev.trunnion.web.browser.page.Page;
import dev.trunnion.web.jdk.Patch;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Serves resources from the game's archive. TeaVM has none in WebAssembly. */
@Patch("java.lang.ClassLoader")
public final class ClassLoaderPatch {
  private ClassLoaderPatch() {}

  @Patch.Instance
  public static @Nullable InputStream getResourceAsStream(ClassLoader loader, String name) {
    byte[] bytes = Page.current().read(Page.RESOURCES + name);
    return bytes == null ? null : new ByteArrayInputStream(bytes);
  }

  /** No resource has an address. */
  @Patch.Instance
  public static Enumeration<URL> getResources(ClassLoader loader, String name) {
    return Collections.enumeration(List.of());
  }
}
