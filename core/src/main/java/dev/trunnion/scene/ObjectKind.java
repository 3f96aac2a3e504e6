package dev.trunnion.scene;

import dev.trunnion.world.GameObject;
import java.util.function.Consumer;

/**
 * A ready-made object in the editor's Add menu. A feature lists its own in {@link
 * Plugin#objectKinds}.
 *
 * <pre>{@code
 * new ObjectKind("Enemies/Slime", object -> object.addComponent(Health.class).max = 20)
 * }</pre>
 *
 * @param path its place in the menu, with a slash after a submenu
 * @param setUp gives a new object its components. It starts with the last step of the path as its
 *     name.
 */
public record ObjectKind(String path, Consumer<GameObject> setUp) {}
