package dev.trunnion.scene;

import dev.trunnion.world.Component;

/**
 * Something that an author should know about a component; see {@link Plugin#remarksOn}.
 *
 * @param about the component's class
 * @param isFault whether the component does not work as it is, which makes {@code check} fail
 * @param message what is the matter, with the remedy
 */
public record Remark(Class<? extends Component> about, boolean isFault, String message) {}
