package dev.trunnion.scene;

/** Why a behaviour's play ends. */
public enum EndReason {
  /** Its object was destroyed, or it was removed from it. */
  DESTROYED,

  /** Its level was unloaded. */
  UNLOADED,

  /** The scene was closed. */
  QUIT
}
