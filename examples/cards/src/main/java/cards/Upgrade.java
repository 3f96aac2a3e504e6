package cards;

import dev.trunnion.schema.Color;

/** What one card offers. */
public record Upgrade(String title, String text, String sign, Color color) {}
