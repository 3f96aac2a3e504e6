package dev.trunnion.web.jdk;

import org.teavm.jso.JSBody;

/** What the browser's own Unicode tables can do for the class library. */
public final class BrowserText {
  private BrowserText() {}

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  public static native String normalize(String text, String form);

  @JSBody(
      params = {"text", "language"},
      script = "return text.toLocaleUpperCase(language || 'en');")
  public static native String toUpperCase(String text, String language);

  @JSBody(
      params = {"text", "language"},
      script = "return text.toLocaleLowerCase(language || 'en');")
  public static native String toLowerCase(String text, String language);
}
