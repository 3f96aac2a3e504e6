package dev.trunnion.editor.feature.animation;

import static java.util.Objects.requireNonNull;

import dev.trunnion.animation.AnimStateMachine;
import dev.trunnion.animation.StateGraph;
import dev.trunnion.asset.LoadException;
import dev.trunnion.editor.command.NestedPropertySet;
import dev.trunnion.editor.context.EditorContext;
import dev.trunnion.editor.context.Memo;
import dev.trunnion.editor.context.Panel;
import dev.trunnion.editor.files.FilePropertySet;
import dev.trunnion.editor.inspector.PropertyGrid;
import dev.trunnion.editor.widget.Icon;
import dev.trunnion.editor.widget.Rect;
import dev.trunnion.editor.widget.Theme;
import dev.trunnion.schema.FieldSpec;
import dev.trunnion.schema.Value;
import dev.trunnion.schema.internal.MapValues;
import dev.trunnion.schema.internal.UncheckedValues;
import imgui.ImGui;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * The States panel, which edits an animation state machine: the selected graph file, or that of the
 * selected object.
 */
final class GraphPanel extends Panel {

  private record Reading(FilePropertySet properties, StateGraph graph) {}

  private final PropertyGrid grid;
  private final GraphCanvas canvas;
  private final Memo<Reading> readings = new Memo<>();
  private @Nullable String path;

  GraphPanel(EditorContext context, Icon icon) {
    super(context, "States", icon);
    grid = new PropertyGrid(context);
    canvas = new GraphCanvas(context);
  }

  @Override
  public boolean edits(String file) {
    return file.endsWith(".states.json");
  }

  @Override
  public void draw() {
    AnimStateMachine machine =
        context.selected().isEmpty()
            ? null
            : context.selected().get(0).getComponent(AnimStateMachine.class);
    String file =
        machine != null && machine.graph() != null
            ? machine.graph().path()
            : context.selection().file();
    path = file != null && edits(file) ? file : path;
    String shown = path;
    if (shown == null || !context.project.files.exists(shown)) {
      ui.paragraph("Select a state graph, or a character that has one.", Theme.DIM);
      return;
    }
    Reading reading;
    try {
      reading =
          readings.get(
              () ->
                  new Reading(
                      requireNonNull(context.files.propertiesOf(shown)),
                      context.project.assets().get(StateGraph.ref(shown))),
              shown,
              context.project.filesRevision(),
              context.editContext().revisionOfEdits());
    } catch (LoadException e) {
      ui.error(e.problem().toString());
      return;
    }
    float side = Math.min(ui.px(320), ImGui.getContentRegionAvailX() / 2);
    ui.child(
        "Nodes",
        -side,
        0,
        () ->
            canvas.draw(
                reading.properties(),
                reading.graph(),
                machine != null && context.editContext().isLive() ? machine.state() : ""));
    Rect nodes = Rect.ofItem();
    ImGui.sameLine();
    ui.child(
        "Fields",
        0,
        0,
        () ->
            drawSide(
                reading.properties(),
                reading.graph(),
                canvas.placeAt(nodes.middleX(), nodes.middleY())));
  }

  private void drawSide(FilePropertySet properties, StateGraph graph, Vector2dc middle) {
    Value saved = properties.values().get(0);
    String state = canvas.state;
    List<Value> transitions = UncheckedValues.itemsOf(saved.get(GraphEdits.TRANSITIONS));
    Value stateFields =
        state == null ? null : UncheckedValues.entriesOf(saved.get(GraphEdits.STATES)).get(state);
    if (state != null && stateFields != null && !stateFields.isNull()) {
      drawState(properties, graph, state, stateFields);
    } else if (canvas.transition >= 0
        && canvas.transition < transitions.size()
        && !transitions.get(canvas.transition).isNull()) {
      drawTransition(properties, graph, canvas.transition, transitions.get(canvas.transition));
    } else {
      if (ui.button("Add State")) {
        context.askName(
            "Name the new state",
            "",
            name ->
                properties.change(
                    "Add " + name, all -> GraphEdits.addState(all, name, middle.x(), middle.y())),
            () -> {});
      }
      grid.draw(properties, field -> field.equals("parameters"), row -> {});
    }
    graph.faults().forEach(ui::error);
  }

  private void drawState(FilePropertySet properties, StateGraph graph, String name, Value fields) {
    if (ui.button("Rename")) {
      context.askName(
          "Rename " + name,
          name,
          next -> properties.change("Rename " + name, all -> GraphEdits.rename(all, name, next)),
          () -> {});
    }
    ImGui.sameLine();
    if (ui.button("Start Here")) {
      context.run(
          properties.change(
              "Start at " + name, all -> MapValues.with(all, GraphEdits.START, Value.of(name))));
    }
    ImGui.sameLine();
    if (ui.button("Delete")) {
      context.run(properties.change("Delete " + name, all -> GraphEdits.removeState(all, name)));
    }
    drawFields(
        new NestedPropertySet(
            name,
            fieldsOf(StateGraph.State.class),
            List.of(fields),
            (label, update) ->
                properties.change(label, all -> GraphEdits.withState(all, name, update))),
        graph);
  }

  private void drawTransition(
      FilePropertySet properties, StateGraph graph, int number, Value fields) {
    if (ui.button("Delete")) {
      context.run(
          properties.change(
              "Delete a transition",
              all -> GraphEdits.withTransitions(all, list -> list.remove(number))));
      canvas.transition = -1;
    }
    drawFields(
        new NestedPropertySet(
            "a transition",
            fieldsOf(StateGraph.Transition.class),
            List.of(fields),
            (label, update) ->
                properties.change(
                    label,
                    all ->
                        GraphEdits.withTransitions(
                            all, list -> list.set(number, update.apply(list.get(number)))))),
        graph);
  }

  private void drawFields(NestedPropertySet piece, StateGraph graph) {
    Function<String, @Nullable List<String>> choices =
        field ->
            switch (field) {
              case "parameter", "blendBy" -> List.copyOf(graph.parameters.keySet());
              case "from" ->
                  Stream.concat(Stream.of(StateGraph.ANY), graph.states.keySet().stream()).toList();
              case "to" -> List.copyOf(graph.states.keySet());
              default -> null;
            };
    ui.keyed(
        Objects.hash(canvas.state, canvas.transition),
        () -> grid.draw(piece, field -> true, row -> row.choices = choices));
  }

  private List<? extends FieldSpec<?, ?>> fieldsOf(Class<?> type) {
    return context.world().types().fieldTypeOf(type).fields();
  }
}
