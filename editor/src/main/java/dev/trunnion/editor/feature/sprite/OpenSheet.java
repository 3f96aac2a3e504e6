package dev.trunnion.editor.feature.sprite;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.internal.LoadDiagnostics;
import dev.trunnion.editor.command.NestedPropertySet;
import dev.trunnion.editor.command.PropertySet;
import dev.trunnion.editor.files.FilePropertySet;
import dev.trunnion.editor.project.AssetKind;
import dev.trunnion.editor.undo.Command;
import dev.trunnion.format.internal.DataFile;
import dev.trunnion.render.SpriteSheet;
import dev.trunnion.schema.TypeRegistry;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.internal.MapValues;
import dev.trunnion.schema.internal.UncheckedValues;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The sheet that the panel shows, and the commands that change its file.
 *
 * @param properties its fields, or null for another tool's file, which is not edited here
 */
record OpenSheet(
    String path, SpriteSheet sheet, @Nullable FilePropertySet properties, TypeRegistry types) {
  boolean isEditable() {
    return properties != null;
  }

  /** Returns what new sprites' names begin with. */
  String stem() {
    return AssetKind.stemOf(path);
  }

  /** Returns the command that reads the file, has a copy of its sheet changed, and writes that. */
  Command edit(String label, Consumer<SpriteSheet> edit) {
    return requireNonNull(properties)
        .change(
            label,
            saved -> {
              DataFile file = new DataFile(path, types, LoadDiagnostics.quiet());
              SpriteSheet copy = requireNonNull(file.read(saved, SpriteSheet.class));
              edit.accept(copy);
              return file.write(copy);
            });
  }

  /** Returns the fields of some entries of the map under a key, whose values are of a class. */
  PropertySet entries(String key, Class<?> type, List<String> names) {
    FilePropertySet file = requireNonNull(properties);
    Map<String, Value> saved = UncheckedValues.entriesOf(file.values().get(0).get(key));
    return new NestedPropertySet(
        names.size() == 1 ? names.get(0) : names.size() + " " + key,
        types.fieldTypeOf(type).fields(),
        names.stream().map(name -> saved.getOrDefault(name, MapValues.EMPTY)).toList(),
        (label, update) ->
            file.change(
                label,
                all ->
                    MapValues.with(
                        all, key, updated(requireNonNull(all.get(key)), names, update))));
  }

  private static Value updated(Value map, List<String> names, UnaryOperator<Value> update) {
    return MapValues.edited(
        map,
        entries ->
            names.forEach(
                name -> entries.computeIfPresent(name, (same, old) -> update.apply(old))));
  }
}
