package dev.trunnion.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** Runs commands in this JVM. */
abstract class CommandTest {
  /** What the last command wrote, to either stream. */
  String printed;

  int run(Object... arguments) {
    StringWriter text = new StringWriter();
    int status =
        Trunnion.run(
            new PrintWriter(text),
            new PrintWriter(text),
            Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    printed = text.toString();
    return status;
  }

  /** Runs a command that must succeed, and returns what it wrote. */
  String succeed(Object... arguments) {
    int status = run(arguments);
    assertThat(status).as("%s", printed).isZero();
    return printed;
  }
}
