package dev.trunnion.web.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.trunnion.format.internal.JsonWriter;
import dev.trunnion.schema.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.debug.sourcemap.SourceMapBuilder;
import org.teavm.backend.wasm.render.WasmBinaryWriter;
import org.teavm.model.MethodReference;

/**
 * Maps a module's addresses to the lines of the game's own classes, for stack traces. Without the
 * engine's lines it is small enough for every export. {@code stack-traces.js} reads it, and
 * describes its layout.
 */
final class LineTable extends SourceMapBuilder {
  private static final byte[] SECTION = "trunnion.lines".getBytes(UTF_8);
  private static final int CUSTOM_SECTION_ID = 0;

  private record Frame(MethodReference method, String file, int line) {
    Value toValue() {
      return Value.of(
          List.of(
              Value.of(method.getClassName()),
              Value.of(method.getName()),
              Value.of(file.substring(file.lastIndexOf('/') + 1)),
              Value.of(line)));
    }
  }

  private final Set<String> gameClasses;
  private final List<Value> rows = new ArrayList<>();

  /** The method being written comes last, after those that are inlined at this address. */
  private final Deque<Frame> frames = new ArrayDeque<>();

  private List<Frame> lastRow = List.of();
  private int address;

  /** Only an inlined method starts right after a location, which is that of its call. */
  private boolean isAtCall;

  LineTable(Set<String> gameClasses) {
    this.gameClasses = gameClasses;
  }

  @Override
  public void advance(int next) {
    isAtCall = false;
    if (next == address) {
      return;
    }
    List<Frame> row =
        frames.stream()
            .filter(
                frame -> frame.line() > 0 && gameClasses.contains(frame.method().getClassName()))
            .toList();
    if (!row.equals(lastRow)) {
      rows.add(
          Value.of(
              List.of(Value.of(address), Value.of(row.stream().map(Frame::toValue).toList()))));
      lastRow = row;
    }
    address = next;
  }

  @Override
  public void location(@Nullable String file, int line) {
    isAtCall = true;
    if (file != null) {
      frames.push(new Frame(frames.pop().method(), file, line));
    }
  }

  /** What the compiler adds belongs to the line before it. */
  @Override
  public void emptyLocation() {}

  @Override
  public void start(MethodReference method) {
    if (!isAtCall) {
      // TeaVM does not end what is inlined at the end of a function.
      frames.clear();
    }
    frames.push(new Frame(method, "", 0));
  }

  @Override
  public void end() {
    frames.pop();
  }

  /** Returns the module with this as its last section, which moves no address. */
  byte[] appendTo(byte[] module) {
    advance(module.length);
    byte[] table = JsonWriter.toLine(Value.of(rows)).getBytes(UTF_8);
    WasmBinaryWriter out = new WasmBinaryWriter();
    out.writeBytes(module);
    out.writeByte(CUSTOM_SECTION_ID);
    out.writeLEB(1 + SECTION.length + table.length);
    out.writeByte(SECTION.length);
    out.writeBytes(SECTION);
    out.writeBytes(table);
    return out.getData();
  }
}
