package dev.trunnion.editor.command;

import dev.trunnion.editor.undo.Command;
import dev.trunnion.schema.FieldSpec;
import dev.trunnion.schema.Value;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * The fields of a part of a file, such as one state of a graph, or of several parts at once.
 *
 * @param changer makes the command that updates them within their file
 */
public record NestedPropertySet(
    String title,
    List<? extends FieldSpec<?, ?>> fields,
    List<Value> values,
    BiFunction<String, UnaryOperator<Value>, Command> changer)
    implements PropertySet {
  @Override
  public Command change(String label, UnaryOperator<Value> update) {
    return changer.apply(label, update);
  }
}
