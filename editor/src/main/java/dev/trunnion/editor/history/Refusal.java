package dev.trunnion.editor.history;

/** What was asked for cannot be done. The message is for the user, and says what to do instead. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String message) {
    super(message);
  }

  public Refusal(String message, Throwable cause) {
    super(message, cause);
  }
}
