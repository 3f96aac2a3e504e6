package probe;

import dev.trunnion.display.Display;
import dev.trunnion.display.WindowMode;
import dev.trunnion.input.GamepadAxis;
import dev.trunnion.input.GamepadButton;
import dev.trunnion.input.Input;
import dev.trunnion.input.Key;
import dev.trunnion.input.MouseButton;
import dev.trunnion.player.SaveGames;
import dev.trunnion.prefab.Prefab;
import dev.trunnion.preferences.Preferences;
import dev.trunnion.render.Viewport;
import dev.trunnion.scene.Behaviour;
import dev.trunnion.ui.TextField;
import java.util.List;

/** Does something for each of some keys, and shows what it sees as the page's title. */
public final class Probe extends Behaviour {
  public TextField name;
  public int clicks;
  private double turned;
  private int escapes;
  private int blurs;

  @Override
  protected void beginPlay() {
    subscribe(api(Display.class).focusChanged(), has -> blurs += has ? 0 : 1);
  }

  @Override
  protected void tick(double seconds) {
    Input input = api(Input.class);
    Preferences preferences = api(Preferences.class);
    clicks += input.wasPressed(MouseButton.LEFT) ? 1 : 0;
    escapes += input.wasPressed(Key.ESCAPE) ? 1 : 0;
    turned += input.isCursorCaptured() ? input.mouseDelta().x : 0;
    input.typedText().chars().filter(letter -> !name.node().isFocused()).forEach(this::obey);
    api(Display.class)
        .setTitle(
            String.join(
                " ",
                List.of(
                    "name=" + name.text() + ";",
                    "clicks=" + clicks,
                    "size=" + api(Viewport.class).width() + "x" + api(Viewport.class).height(),
                    "volume=" + preferences.get("volume", 0),
                    "mode=" + api(Display.class).mode(),
                    "turned=" + (int) turned,
                    "held=" + input.isHeld(Key.K) + "," + input.isHeld(MouseButton.LEFT),
                    "escapes=" + escapes,
                    "blurs=" + blurs,
                    "pad="
                        + input.isHeld(GamepadButton.START)
                        + ","
                        + (int) input.axis(GamepadAxis.LEFT_Y),
                    "arrived=" + (world().find("Arrival") != null),
                    "frame=" + scene().clock().frame())));
  }

  private void obey(int letter) {
    switch (letter) {
      case 's' -> api(SaveGames.class).save("slot");
      case 'l' -> api(SaveGames.class).load("slot");
      case 'v' -> api(Preferences.class).set("volume", 7);
      case 'f' -> api(Display.class).setMode(WindowMode.BORDERLESS);
      case 'w' -> api(Display.class).setMode(WindowMode.WINDOWED);
      case 'c' -> api(Input.class).setCursorCaptured(true);
      case 'b' -> scene().loadAsync(Prefab.ref("other.scene.json"));
      case 'm' -> scene().switchTo(Prefab.ref("cameras.scene.json"));
      case 'q' -> scene().quit();
      case 'r' -> clicks = recurse(0);
      case 'x' -> throw new IllegalStateException("<i>out of luck</i>");
      default -> {}
    }
  }

  private static int recurse(int depth) {
    return recurse(depth + 1) * 3 + recurse(depth + 2);
  }
}
