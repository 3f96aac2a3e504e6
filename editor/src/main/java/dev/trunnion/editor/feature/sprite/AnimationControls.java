package dev.trunnion.editor.feature.sprite;

import static java.util.Objects.requireNonNull;

import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.context.Preview;
import dev.trunnion.editor.inspector.PropertyGrid;
import dev.trunnion.editor.undo.Command;
import dev.trunnion.editor.widget.Icon;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.SearchPopup;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.editor.widget.Ui;
import dev.trunnion.render.SpriteAnimation;
import dev.trunnion.render.SpriteSheet;
import imgui.ImGui;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The side of the Sprite Sheet panel that builds and previews animations. */
final class AnimationControls implements Preview {
  private static final int PREVIEW_PIXELS = 84;

  private final EditorContext context;
  private final Ui ui;
  private final PropertyGrid grid;
  private String chosen = "";
  private boolean isPlaying;
  private double time;
  private int drawnInFrame;

  AnimationControls(EditorContext context) {
    this.context = context;
    ui = context.ui;
    grid = new PropertyGrid(context);
  }

  /** It plays in its own panel, so no view is drawn again. */
  @Override
  public boolean update(double seconds) {
    return false;
  }

  @Override
  public boolean isRunning() {
    return isPlaying && drawnInFrame == ImGui.getFrameCount();
  }

  /** The selected sprites are those that become new frames. */
  void draw(OpenSheet open, List<String> selected) {
    Map<String, SpriteAnimation> all = open.sheet().animations();
    String name = all.containsKey(chosen) ? chosen : all.keySet().stream().findFirst().orElse("");
    drawChooser(open, name, selected);
    SpriteAnimation animation = all.get(name);
    if (animation == null) {
      ui.paragraph(
          open.isEditable()
              ? "Select sprites in the order in which they play, and add an animation of them."
              : "This sheet has no animations.",
          Theme.DIM);
      return;
    }
    drawPreview(open.sheet(), animation);
    ImGui.sameLine();
    ImGui.beginGroup();
    Ui.closing(() -> drawTiming(open, name, animation, selected), ImGui::endGroup);
    if (open.isEditable()) {
      List<String> sprites = List.copyOf(open.sheet().sprites().keySet());
      ui.keyed(
          name.hashCode(),
          () ->
              grid.draw(
                  open.entries("animations", SpriteAnimation.class, List.of(name)),
                  field -> true,
                  row -> row.choices = field -> field.equals("sprite") ? sprites : null));
    }
  }

  private void drawChooser(OpenSheet open, String name, List<String> selected) {
    float buttons =
        open.isEditable() ? 2 * (ui.iconButtonWidth() + ImGui.getStyle().getItemSpacingX()) : 0;
    if (ui.inputs.choice(
        "Animation",
        name.isEmpty() ? "No animations" : name,
        name.isEmpty() ? Theme.DIM : Theme.TEXT,
        ImGui.getContentRegionAvailX() - buttons)) {
      context.search.openBelow(
          open.sheet().animations().keySet().stream()
              .map(each -> new SearchPopup.Choice(Icon.PLAY, each, "", () -> choose(each)))
              .toList());
    }
    if (!open.isEditable()) {
      return;
    }
    ImGui.sameLine();
    if (ui.iconButton(Icon.ADD, "Add Animation", false)) {
      askName(
          "Name the new animation",
          "",
          next ->
              open.edit("Add " + next, sheet -> SheetEdits.addAnimation(sheet, next, selected)));
    }
    ImGui.sameLine();
    if (ui.iconButton(Icon.REMOVE, "Delete Animation", false) && !name.isEmpty()) {
      context.run(
          open.edit(
              "Delete " + name,
              sheet -> sheet.setAnimations(SheetEdits.without(sheet.animations(), List.of(name)))));
    }
  }

  private void drawPreview(SpriteSheet sheet, SpriteAnimation animation) {
    if (isPlaying && animation.duration() > 0) {
      time = (time + ImGui.getIO().getDeltaTime()) % animation.duration();
    }
    drawnInFrame = ImGui.getFrameCount();
    ui.area("Preview", ui.px(PREVIEW_PIXELS), ui.px(PREVIEW_PIXELS));
    Rect box = Rect.ofItem();
    box.fill(Theme.HOVERED, ui.px(4));
    SpriteThumbnail.drawPlaying(context, sheet, animation, time, box);
    SpriteAnimation.Frame frame = animation.frameAt(time);
    if (frame != null) {
      ui.name("Preview/" + frame.sprite, box);
      Rect caption =
          new Rect(box.left(), box.bottom() - ImGui.getFrameHeight(), box.right(), box.bottom());
      caption.fill(frame.cue.isEmpty() ? 0 : Theme.faded(Theme.SUNKEN, 0.85), 0);
      caption.writeCentred(frame.cue, Theme.WARNING);
    }
  }

  private void drawTiming(
      OpenSheet open, String name, SpriteAnimation animation, List<String> selected) {
    if (ui.iconButton(isPlaying ? Icon.PAUSE : Icon.PLAY, "Play Preview", isPlaying)) {
      isPlaying = !isPlaying;
    }
    ImGui.sameLine();
    Double scrubbed =
        ui.inputs.real(
            "Time",
            time,
            false,
            0,
            Math.max(animation.duration(), 1e-3),
            0,
            ImGui.getContentRegionAvailX());
    time = scrubbed != null ? scrubbed : time;
    isPlaying &= scrubbed == null;
    if (!open.isEditable()) {
      return;
    }
    ui.text("Frames a second", Theme.DIM);
    ImGui.sameLine();
    double[] lengths =
        animation.frames().stream().mapToDouble(frame -> frame.seconds).distinct().toArray();
    Double rate =
        ui.inputs.real(
            "Rate",
            lengths.length == 0 ? 10 : 1 / lengths[0],
            lengths.length > 1,
            0.1,
            120,
            0,
            ImGui.getContentRegionAvailX());
    if (rate != null) {
      context.run(
          open.edit(
              "Time " + name,
              sheet ->
                  requireNonNull(sheet.animations().get(name))
                      .frames()
                      .forEach(frame -> frame.seconds = 1 / rate)));
    }
    if (ui.button("Rename")) {
      askName(
          "Rename " + name,
          name,
          next ->
              open.edit(
                  "Rename " + name,
                  sheet ->
                      sheet.setAnimations(SheetEdits.renamed(sheet.animations(), name, next))));
    }
    ImGui.sameLine();
    ui.enabledIf(
        !selected.isEmpty(),
        () -> {
          if (ui.button("Add Selected")) {
            context.run(
                open.edit(
                    "Add frames to " + name, sheet -> SheetEdits.addFrames(sheet, name, selected)));
          }
        });
  }

  private void askName(String title, String suggestion, Function<String, Command> command) {
    context.askName(
        title,
        suggestion,
        name -> {
          choose(name);
          return command.apply(name);
        },
        () -> {});
  }

  private void choose(String name) {
    chosen = name;
    time = 0;
  }
}
