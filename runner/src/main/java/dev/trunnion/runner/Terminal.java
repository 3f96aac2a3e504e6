package dev.trunnion.runner;

import dev.trunnion.asset.Problem;
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** A command's results, messages and faults. */
public final class Terminal {
  /** The exit status for a fault in the input or a script. */
  public static final int FAULT = 1;

  public final PrintWriter out;
  public final PrintWriter err;
  private final FaultPrinter faults;

  @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Print stack traces.")
  private boolean verbose;

  public Terminal(PrintWriter out, PrintWriter err) {
    this.out = out;
    this.err = err;
    faults = new FaultPrinter(err);
  }

  /** Returns the process's own. */
  public static Terminal ofSystem() {
    // Libraries that log say what is wrong; the logger's own header would only bury that.
    System.setProperty("java.util.logging.SimpleFormatter.format", "%4$s: %5$s%n");
    return new Terminal(
        new PrintWriter(
            new BufferedWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8))),
        new PrintWriter(System.err, true, StandardCharsets.UTF_8));
  }

  /** Runs a picocli command, and returns its exit status. */
  public int execute(Object command, String... arguments) {
    int status =
        new CommandLine(command)
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setExecutionExceptionHandler((fault, line, parsed) -> report(fault))
            .execute(arguments);
    faults.printRepeats();
    out.flush();
    err.flush();
    return status;
  }

  public void warn(Problem problem) {
    err.println("warning: " + problem);
  }

  /** Prints a fault, and returns the exit status for it. */
  public int report(Exception fault) {
    faults.print(fault, verbose);
    return FAULT;
  }

  /** Has faults printed again that were printed before, since they are now those of new code. */
  public void forgetFaults() {
    faults.printRepeats();
  }
}
