package dev.trunnion.editor.widget;

import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/**
 * The icons in use. Each is a letter of the editor's fonts, so its text can be drawn like any
 * other.
 */
public enum Icon {
  ADD(MaterialDesignP.PLUS),
  ASSETS(MaterialDesignF.FOLDER_OUTLINE),
  ANIMATION(MaterialDesignR.RUN),
  BONE(MaterialDesignB.BONE),
  STATES(MaterialDesignS.STATE_MACHINE),
  SOUND(MaterialDesignV.VOLUME_HIGH),
  FONT(MaterialDesignF.FORMAT_FONT),
  WIDGET(MaterialDesignC.CARD_TEXT_OUTLINE),
  PARTICLES(MaterialDesignC.CREATION),
  BODY(MaterialDesignW.WEIGHT),
  CAMERA(MaterialDesignV.VIDEO_OUTLINE),
  CHECK(MaterialDesignC.CHECK),
  CHARACTER(MaterialDesignW.WALK),
  CLOSED(MaterialDesignC.CHEVRON_RIGHT),
  COLLIDER(MaterialDesignV.VECTOR_SQUARE),
  JOINT(MaterialDesignV.VECTOR_LINK),
  COMPONENT(MaterialDesignP.PUZZLE_OUTLINE),
  CONSOLE(MaterialDesignC.CONSOLE),
  DATA(MaterialDesignD.DATABASE_OUTLINE),
  EMPTY(MaterialDesignC.CIRCLE_SMALL),
  ERROR(MaterialDesignA.ALERT_CIRCLE),
  FILE(MaterialDesignF.FILE_OUTLINE),
  FOLDER(MaterialDesignF.FOLDER),
  GAME(MaterialDesignG.GAMEPAD_VARIANT_OUTLINE),
  GRID(MaterialDesignG.GRID),
  HIDDEN(MaterialDesignE.EYE_OFF_OUTLINE),
  HIERARCHY(MaterialDesignF.FILE_TREE),
  HISTORY(MaterialDesignH.HISTORY),
  IMAGE(MaterialDesignI.IMAGE_OUTLINE),
  INFO(MaterialDesignI.INFORMATION_OUTLINE),
  INSPECTOR(MaterialDesignT.TUNE),
  LAMP(MaterialDesignL.LIGHTBULB_ON_OUTLINE),
  MATERIAL(MaterialDesignP.PALETTE_OUTLINE),
  MESH(MaterialDesignC.CUBE_OUTLINE),
  MORE(MaterialDesignD.DOTS_VERTICAL),
  MOVE(MaterialDesignC.CURSOR_MOVE),
  OPEN(MaterialDesignC.CHEVRON_DOWN),
  PAUSE(MaterialDesignP.PAUSE),
  PLAY(MaterialDesignP.PLAY),
  PREFAB(MaterialDesignC.CUBE),
  REFUSED(MaterialDesignC.CANCEL),
  REMOVE(MaterialDesignC.CLOSE),
  ROTATE(MaterialDesignR.ROTATE_3D_VARIANT),
  SCALE(MaterialDesignA.ARROW_EXPAND),
  SCENE(MaterialDesignT.TERRAIN),
  SCRIPT(MaterialDesignC.CODE_BRACES),
  SEARCH(MaterialDesignM.MAGNIFY),
  SETTINGS(MaterialDesignC.COG_OUTLINE),
  SHOWN(MaterialDesignE.EYE_OUTLINE),
  SNAP(MaterialDesignM.MAGNET),
  STATS(MaterialDesignC.CHART_BAR),
  STEP(MaterialDesignS.SKIP_NEXT),
  STEP_BACK(MaterialDesignS.SKIP_PREVIOUS),
  REPLAY(MaterialDesignR.REPLAY),
  TEST(MaterialDesignT.TEST_TUBE),
  STOP(MaterialDesignS.STOP),
  SUN(MaterialDesignW.WHITE_BALANCE_SUNNY),
  TRANSFORM(MaterialDesignA.AXIS_ARROW),
  UP(MaterialDesignA.ARROW_UP),
  WARNING(MaterialDesignA.ALERT);

  /**
   * The letter of the first icon. The text font has letters of its own lower in the private area.
   */
  static final char FIRST = '\uF000';

  final int codeInFont;
  private final String text;

  @SuppressWarnings("EnumOrdinal") // The letters only need to differ, and are never stored.
  Icon(Ikon icon) {
    codeInFont = icon.getCode();
    text = String.valueOf((char) (FIRST + ordinal()));
  }

  @Override
  public String toString() {
    return text;
  }
}
