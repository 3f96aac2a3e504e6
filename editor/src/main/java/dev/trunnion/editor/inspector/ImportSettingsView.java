package dev.trunnion.editor.inspector;

import static java.util.Objects.requireNonNull;

import dev.trunnion.asset.LoadException;
import dev.trunnion.editor.command.PropertySet;
import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.context.Memo;
import dev.trunnion.editor.files.FilePropertySet;
import dev.trunnion.editor.project.AssetKind;
import dev.trunnion.editor.undo.Command;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.maps.internal.MapLoader;
import dev.trunnion.model.internal.ImportSettings;
import dev.trunnion.schema.FieldSpec;
import dev.trunnion.schema.Value;
import dev.trunnion.workspace.FileKind;
import dev.trunnion.workspace.Workspace;
import java.util.List;
import java.util.function.UnaryOperator;

/** The Inspector's view of the import settings of some models, pictures and folders. */
final class ImportSettingsView {
  /** The settings files that are edited together, or why one cannot be read. */
  private record Files(List<FilePropertySet> files, String fault) implements PropertySet {
    @Override
    public String title() {
      return files.size() == 1 ? files.get(0).title() : files.size() + " import settings";
    }

    @Override
    public List<? extends FieldSpec<?, ?>> fields() {
      return files.get(0).fields();
    }

    @Override
    public List<Value> values() {
      return files.stream().flatMap(file -> file.values().stream()).toList();
    }

    @Override
    public Command change(String label, UnaryOperator<Value> update) {
      return Command.all(label, files.stream().map(file -> file.change(label, update)).toList());
    }
  }

  private final EditorContext context;
  private final PropertyGrid grid;
  private final Memo<Files> readings = new Memo<>();
  private final Memo<ModelSummary> summaries = new Memo<>();

  ImportSettingsView(EditorContext context, PropertyGrid grid) {
    this.context = context;
    this.grid = grid;
  }

  /** Paths of other kinds are left alone. */
  void draw(List<String> paths) {
    List<String> imported = paths.stream().filter(this::hasSettings).toList();
    if (imported.isEmpty()) {
      return;
    }
    Files settings =
        readings.get(
            () -> read(imported),
            imported,
            context.project.filesRevision(),
            context.editContext().revisionOfEdits());
    if (!settings.fault.isEmpty()) {
      context.ui.error(settings.fault);
      return;
    }
    if (imported.stream().anyMatch(this::isFolder)) {
      context.ui.paragraph("Import settings for every model and picture inside.", Theme.DIM);
    }
    if (settings.files.stream().anyMatch(FilePropertySet::hasComments)) {
      context.ui.warning("These settings have comments, which a change here drops.");
    }
    // Loading the model now would stall the editor until the importer reaches it.
    boolean isOneModel =
        imported.size() == 1
            && context.kindOf(imported.get(0)) == AssetKind.MODEL
            && context.session.importJob.step() == null;
    ModelSummary model =
        isOneModel
            ? summaries.get(
                () -> ModelSummary.of(imported.get(0), context.project.assets()),
                imported,
                context.project.filesRevision())
            : ModelSummary.NONE;
    model.lines().forEach(line -> context.ui.paragraph(line, Theme.DIM));
    if (!model.fault().isEmpty()) {
      context.ui.error(model.fault());
    }
    context.ui.gap();
    grid.draw(
        settings,
        field -> imported.stream().anyMatch(path -> applies(field, path)),
        row ->
            row.choices =
                field -> field.equals("source") && isOneModel ? model.sourceClips() : null);
  }

  private boolean applies(String field, String path) {
    if (context.kindOf(path) == AssetKind.TEXTURE) {
      return ImportSettings.OF_PICTURES.contains(field);
    }
    return context.project.assets().loaders().of(path) instanceof MapLoader
        ? ImportSettings.OF_MAPS.contains(field)
        : isFolder(path) || !ImportSettings.OF_MAPS_ONLY.contains(field);
  }

  private Files read(List<String> paths) {
    try {
      return new Files(
          paths.stream()
              .map(
                  path ->
                      path
                          + (isFolder(path)
                              ? "/" + ImportSettings.OF_FOLDER
                              : ImportSettings.ENDING))
              .map(file -> requireNonNull(context.files.propertiesOf(file)))
              .toList(),
          "");
    } catch (LoadException e) {
      return new Files(List.of(), e.problem().toString());
    }
  }

  private boolean hasSettings(String path) {
    return isFolder(path)
        ? !Workspace.isOverlooked(path)
        : FileKind.hasImportSettings(path, context.project.assets());
  }

  private boolean isFolder(String path) {
    return context.project.index().folders().contains(path);
  }
}
