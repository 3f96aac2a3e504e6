package dev.trunnion.input;

/** Something that is held down or not. */
public sealed interface Button permits Key, MouseButton {}
