package dev.trunnion.input;

import dev.trunnion.schema.SavedAs;

/** Something that is held down or not. It is saved as "space", "mouse.left" or "gamepad.south". */
@SavedAs(ButtonType.class)
public sealed interface Button permits Key, MouseButton, GamepadButton {}
