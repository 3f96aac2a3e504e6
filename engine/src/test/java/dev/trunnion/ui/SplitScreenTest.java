package dev.trunnion.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.trunnion.render.Camera;
import dev.trunnion.render.RenderLayer;
import java.util.List;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** World-space UI under several cameras. */
class SplitScreenTest extends UITestBase {
  private static final Vector2d LEFT = new Vector2d(320, 360);
  private static final Vector2d RIGHT = new Vector2d(960, 360);

  private Camera left;
  private Camera right;

  @BeforeEach
  void split() {
    left = camera(Camera.Mode.VIEW).setRect(0, 0, 0.5, 1);
    right = camera(Camera.Mode.VIEW).setRect(0.5, 0, 0.5, 1);
  }

  @Test
  void aButtonIsClickedInEachViewThatDrawsItsLayer() {
    UINode card = inWorld("Card", UINode.Kind.BUTTON);
    assertThat(ui.nodeAt(LEFT)).isSameAs(card);
    assertThat(ui.nodeAt(RIGHT)).isSameAs(card);

    left.setLayers(List.of("other"));
    assertThat(ui.nodeAt(LEFT)).isNull();
    assertThat(ui.pixelOf(card, 0.5, 0.5)).isEqualTo(RIGHT);
    click(card, 0.5, 0.5);
    assertThat(menu.clicks).containsExactly("Card");
  }

  @Test
  void anOverlaysButtonIsInFrontInItsOwnViewOnly() {
    UINode card = inWorld("Card", UINode.Kind.BUTTON);
    UINode watch = inWorld("Watch", UINode.Kind.BUTTON);
    watch.transform().setPosition(0, 0, -3);
    watch.gameObject().addComponent(RenderLayer.class).setName("hands");
    camera(Camera.Mode.OVERLAY).setLayers(List.of("hands")).setRect(right.rect());

    assertThat(ui.nodeAt(LEFT)).isSameAs(card);
    assertThat(ui.nodeAt(RIGHT)).isSameAs(watch);
  }

  @Test
  void aDragKeepsToTheViewInWhichItBegan() {
    UINode node = inWorld("Volume", UINode.Kind.PANEL);
    Slider slider = node.gameObject().addComponent(Slider.class);
    input.moveMouse(LEFT.x, LEFT.y);
    dragBy(400, 0);

    assertThat(slider.value()).isCloseTo(slider.max(), within(1e-9));
  }

  private UINode inWorld(String name, UINode.Kind kind) {
    return add(name, kind, top).setSpace(UINode.Space.WORLD).setSize(200, 100);
  }

  private Camera camera(Camera.Mode mode) {
    Camera made = scene.world().createGameObject("Camera").addComponent(Camera.class).setMode(mode);
    made.transform().setPosition(0, 0, 5);
    return made;
  }
}
