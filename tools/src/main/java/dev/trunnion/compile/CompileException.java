package dev.trunnion.compile;

/** A project's scripts do not compile. The message is the compiler's own report. */
public final class CompileException extends RuntimeException {
  private static final long serialVersionUID = 1;

  CompileException(String report) {
    super(report);
  }
}
