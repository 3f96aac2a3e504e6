package dev.trunnion.editor.feature.tilemap;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** What a drag over a tilemap does. */
enum PaintTool {
  BRUSH("Brush", "B"),
  LINE("Line", "L"),
  RECTANGLE("Rectangle", "U"),
  FILL("Fill", "K"),
  PICK("Pick", "I"),
  ERASE("Erase", "D"),
  SELECT("Select", "S");

  final String label;
  final String key;

  PaintTool(String label, String key) {
    this.label = label;
    this.key = key;
  }

  boolean usesBrush() {
    return this != PICK && this != ERASE && this != SELECT;
  }

  Ikon glyph() {
    return switch (this) {
      case BRUSH -> MaterialDesignB.BRUSH;
      case LINE -> MaterialDesignV.VECTOR_LINE;
      case RECTANGLE -> MaterialDesignR.RECTANGLE_OUTLINE;
      case FILL -> MaterialDesignF.FORMAT_COLOR_FILL;
      case PICK -> MaterialDesignE.EYEDROPPER;
      case ERASE -> MaterialDesignE.ERASER;
      case SELECT -> MaterialDesignS.SELECT;
    };
  }
}
