package dev.trunnion.editor.inspector;

import static java.util.Objects.requireNonNull;

import dev.trunnion.editor.command.Part;
import dev.trunnion.editor.command.PartForm;
import dev.trunnion.editor.command.Trees;
import dev.trunnion.editor.desk.Desk;
import dev.trunnion.editor.desk.Icons;
import dev.trunnion.editor.desk.Memo;
import dev.trunnion.editor.document.AssetIndex;
import dev.trunnion.editor.history.Stage;
import dev.trunnion.editor.widget.Chooser;
import dev.trunnion.editor.widget.Icon;
import dev.trunnion.editor.widget.Labels;
import dev.trunnion.world.GameObject;
import imgui.ImGui;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The list of parts that can be added, and a new script that is added as soon as it has compiled.
 */
final class AddComponentButton {
  private record Awaited(String className, Stage stage, List<String> ids) {}

  private final Desk desk;
  private final Memo<List<Part>> addable = new Memo<>();
  private @Nullable Awaited awaited;

  AddComponentButton(Desk desk) {
    this.desk = desk;
  }

  void draw(List<GameObject> objects) {
    if (desk.ui.button("Add Component", ImGui.getContentRegionAvailX(), false)) {
      Stream<Chooser.Choice> parts =
          addable().stream()
              .filter(
                  part ->
                      part.behaviour() != null
                          || objects.stream().anyMatch(object -> part.read(object) == null))
              .map(
                  part ->
                      new Chooser.Choice(
                          Icons.of(part),
                          Labels.of(part.title()),
                          part.type().contains(".") ? part.type() : "",
                          () ->
                              desk.run(
                                  PartForm.add(
                                      part,
                                      objects,
                                      component -> desk.bench.library().fit(component)))));
      List<String> ids = Trees.idsOf(objects);
      desk.chooser.openBelow(
          Stream.concat(
                  parts,
                  Stream.of(
                      new Chooser.Choice(Icon.ADD, "New Script", "", () -> askForScript(ids))))
              .toList());
    }
  }

  /** Adds the new script, if that has compiled by now. */
  void update() {
    Awaited script = awaited;
    if (script != null && script.stage().equals(desk.stage())) {
      Part part = new Part(script.className(), script.className());
      if (addable().contains(part)) {
        awaited = null;
        desk.run(PartForm.add(part, script.stage().find(script.ids())));
      }
    }
  }

  private List<Part> addable() {
    return addable.get(
        () -> Part.addable(desk.stage().world().types()),
        desk.stage().world(),
        desk.bench.filesRevision(),
        desk.stage().isLive() ? desk.stage().revision() / 60 : 0);
  }

  private void askForScript(List<String> ids) {
    desk.askName(
        "Name the script",
        "Spinner",
        name -> desk.files.createScript("", name),
        () -> {
          awaited =
              new Awaited(
                  AssetIndex.classOf(requireNonNull(desk.selection().file())), desk.stage(), ids);
          desk.selection().set(ids);
        });
  }
}
