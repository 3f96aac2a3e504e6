package dev.trunnion.ui.internal.input;

import static dev.trunnion.ui.internal.layout.LayoutNode.Y;
import static java.util.Objects.requireNonNull;

import dev.trunnion.input.Input;
import dev.trunnion.input.MouseButton;
import dev.trunnion.ui.UINode;
import dev.trunnion.ui.internal.layout.LayoutNode;
import dev.trunnion.ui.internal.widget.Popup;
import dev.trunnion.ui.internal.widget.ScrollViewWidget;
import dev.trunnion.ui.internal.widget.Widget;
import dev.trunnion.ui.internal.widget.WidgetContext;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** The mouse's part of the event system: hover, presses, drags and the wheel. */
final class PointerInput {
  /** The UI's pixels that a press on a row must move before it scrolls its list instead. */
  private static final double DRAG_THRESHOLD = 8;

  private final UIInputSystem system;
  private final Targets targets;
  private final Focus focus;
  private final WidgetContext context;
  private final Input input;
  private final Vector2d pixel = new Vector2d();
  private final Vector2d local = new Vector2d();
  private final Vector2d pressedAt = new Vector2d();
  private final Vector2d draggedTo = new Vector2d();
  private final Vector2d motion = new Vector2d();

  private @Nullable UINode hovered;

  /**
   * What the left button went down on, even if that is disabled, and whether it follows the drag.
   */
  private @Nullable UINode pressed;

  private boolean isDragging;
  private boolean isOnPopup;

  /** The part of a row that the wheel has turned in a popup. */
  private double wheelRemainder;

  PointerInput(UIInputSystem system, Input input) {
    this.system = system;
    this.input = input;
    targets = system.targets;
    focus = system.focus;
    context = system.context;
  }

  /** Returns whether the UI takes the press. */
  boolean press(MouseButton button) {
    LayoutNode owner = system.popupOwner();
    LayoutNode box = owner != null ? null : underPointer();
    if (button != MouseButton.LEFT || input.isCursorCaptured()) {
      return box != null || owner != null;
    }
    hold(null);
    draggedTo.set(input.mousePosition(pressedAt));
    isOnPopup = owner != null;
    if (owner != null) {
      requireNonNull(Popup.of(owner)).grab(owner, pointIn(owner, pressedAt));
      return true;
    }
    focusByClick(box);
    if (box != null) {
      grab(box, pressedAt);
    }
    return box != null;
  }

  void release() {
    followDrag();
    LayoutNode owner = system.popupOwner();
    LayoutNode box = targets.usable(pressed);
    if (isOnPopup && owner != null) {
      requireNonNull(Popup.of(owner)).release(owner, pointIn(owner, pixel), context);
    } else if (box != null && box == underPointer()) {
      system.click(box, MouseButton.LEFT);
    }
    hold(null);
    isOnPopup = false;
  }

  /**
   * Turns the innermost scroll view under the mouse that can still move. Returns whether the UI
   * takes the notches.
   */
  boolean scroll(double right, double away) {
    LayoutNode owner = system.popupOwner();
    if (owner != null) {
      wheelRemainder -= away;
      requireNonNull(Popup.of(owner)).scroll(owner, (int) wheelRemainder);
      wheelRemainder %= 1;
      return true;
    }
    LayoutNode first = scrollViewAt(underPointer());
    for (LayoutNode view = first; view != null; view = view.scrollParent()) {
      boolean isSideways = context.isShiftHeld() || view.scrollRange[Y] == 0;
      if (view.node.isInteractable()
          && ScrollViewWidget.of(view)
              .scrollByLines(
                  view, isSideways ? right - away : right, isSideways ? 0 : -away, context)) {
        break;
      }
    }
    return first != null || targets.modal != null;
  }

  void update() {
    followDrag();
    LayoutNode owner = system.popupOwner();
    boolean hasMoved = input.mouseDelta(motion).lengthSquared() > 0 && !input.isCursorCaptured();
    if (owner != null && hasMoved) {
      requireNonNull(Popup.of(owner)).hover(owner, pointIn(owner, input.mousePosition(pixel)));
    }
    LayoutNode under = owner != null || (isDragging && pressed != null) ? null : underPointer();
    LayoutNode box = under == null || under.scrolls() ? null : targets.usable(under.node);
    UINode node = box == null ? null : box.node;
    if (node == hovered) {
      return;
    }
    if (hovered != null) {
      hovered.nodeState().setHovered(false);
    }
    hovered = node;
    if (box != null) {
      box.node.nodeState().setHovered(true);
      LayoutNode focused = focus.box();
      // Passing over a field must neither start nor end typing.
      if (hasMoved
          && focused != null
          && !isEditable(focused)
          && !isEditable(box)
          && targets.takesFocus(box)) {
        focusInPlace(box);
      }
    }
  }

  /**
   * Only a text field takes the keys at a click; a click on a HUD's slider leaves them to the game.
   */
  private void focusByClick(@Nullable LayoutNode box) {
    if (box != null && isEditable(box) && targets.usable(box.node) != null) {
      focusInPlace(box);
      return;
    }
    LayoutNode focused = focus.box();
    if (focused != null && isEditable(focused)) {
      focus.dropPlayers();
    }
    if (box != null
        && focus.node() != null
        && (box.control != null || (focused != null && focused.control != null))
        && targets.takesFocus(box)) {
      focusInPlace(box);
    }
  }

  private void focusInPlace(LayoutNode box) {
    focus.move(box);
    focus.needsRevealing = false;
  }

  private void grab(LayoutNode box, Vector2dc at) {
    hold(box);
    isDragging =
        targets.usable(box.node) != null
            && box.control instanceof Widget widget
            && widget.press(box, pointIn(box, at), context);
  }

  private void followDrag() {
    if (input.mousePosition(pixel).equals(draggedTo)) {
      return;
    }
    draggedTo.set(pixel);
    LayoutNode owner = system.popupOwner();
    if (isOnPopup && owner != null) {
      requireNonNull(Popup.of(owner)).drag(pointIn(owner, pixel));
    } else if (!isDragging) {
      passDragToScrollView();
    }
    LayoutNode box = targets.usable(pressed);
    if (isDragging
        && box != null
        && box.control instanceof Widget widget
        && targets.hits.toLocal(box, pixel, local) != null) {
      widget.drag(box, local, context);
      targets.refresh();
    }
  }

  private void passDragToScrollView() {
    LayoutNode box = targets.layout.of(pressed);
    int axis = pixel.sub(pressedAt, motion).maxComponent();
    if (box == null || motion.length() < DRAG_THRESHOLD * targets.layout.scale) {
      return;
    }
    for (LayoutNode view = box.scrollParent(); view != null; view = view.scrollParent()) {
      if (view.scrollRange[axis] > 0) {
        grab(view, pressedAt);
        return;
      }
    }
  }

  private void hold(@Nullable LayoutNode box) {
    if (pressed != null) {
      pressed.nodeState().setPressed(false);
    }
    pressed = box == null ? null : box.node;
    targets.hits.holdViewAt(box == null ? null : pressedAt);
    isDragging = false;
    if (box != null && !box.scrolls() && targets.usable(pressed) != null) {
      box.node.nodeState().setPressed(true);
    }
  }

  /** A scroll view's bars lie over what is in it. */
  private @Nullable LayoutNode underPointer() {
    LayoutNode box = input.isCursorCaptured() ? null : targets.at(input.mousePosition(pixel));
    for (LayoutNode view = scrollViewAt(box); view != null; view = view.scrollParent()) {
      box = ScrollViewWidget.of(view).isOnBar(view, pointIn(view, pixel)) ? view : box;
    }
    return box;
  }

  /** A pixel whose ray misses the box's plane counts as far outside it. */
  private Vector2dc pointIn(LayoutNode box, Vector2dc at) {
    return targets.hits.toLocal(box, at, local) != null ? local : local.set(-1e6);
  }

  private static @Nullable LayoutNode scrollViewAt(@Nullable LayoutNode box) {
    return box == null || box.scrolls() ? box : box.scrollParent();
  }

  private static boolean isEditable(LayoutNode box) {
    return box.control != null && box.control.isEditable();
  }
}
