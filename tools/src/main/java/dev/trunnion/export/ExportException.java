package dev.trunnion.export;

/** A project cannot be exported. The message says why, and what to do. */
public final class ExportException extends RuntimeException {
  private static final long serialVersionUID = 1;

  ExportException(String message) {
    super(message);
  }
}
