package dev.trunnion.ui;

/** A behaviour that hears of the buttons on its object and below it. The nearest hears first. */
public interface ClickListener {
  /**
   * A button was pressed and let go, by the mouse, the keyboard or the gamepad. It comes before the
   * frame's ticks.
   */
  void onClick(UINode button);
}
