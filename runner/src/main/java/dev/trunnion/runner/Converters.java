package dev.trunnion.runner;

import dev.trunnion.internal.replay.TapeFormat;
import dev.trunnion.player.internal.Size;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Checks the values of options before anything runs. */
public final class Converters {
  private Converters() {}

  public static final class FramesConverter implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      if (!text.matches("\\d{1,18}")) {
        throw new TypeConversionException("expected a count of frames, such as 60");
      }
      return Long.valueOf(text);
    }
  }

  public static final class SizeConverter implements ITypeConverter<Size> {
    private static final Pattern FORM = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    @Override
    public Size convert(String text) {
      Matcher sides = FORM.matcher(text);
      if (!sides.matches()) {
        throw new TypeConversionException("expected a width and a height, such as 1280x720");
      }
      try {
        return new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }

  public static final class PictureConverter implements ITypeConverter<Path> {
    @Override
    public Path convert(String text) {
      if (!text.toLowerCase(Locale.ROOT).endsWith(".png")) {
        throw new TypeConversionException("expected a file named *.png");
      }
      return output(text);
    }
  }

  public static final class ReportConverter implements ITypeConverter<Path> {
    private static final Pattern GAME_FILE =
        Pattern.compile("(?i)(\\.(scene\\.json|prefab\\.json|gltf|glb)|trunnion\\.json)$");

    @Override
    public Path convert(String text) {
      if (GAME_FILE.matcher(text).find()) {
        throw new TypeConversionException(
            text
                + " is named like a file of the game, which a report would replace; choose another name");
      }
      return output(text);
    }
  }

  public static final class RecordingConverter implements ITypeConverter<Path> {
    @Override
    public Path convert(String text) {
      Path file = new ReportConverter().convert(text);
      if (file.toFile().length() > 0 && !TapeFormat.isRecording(file)) {
        throw new TypeConversionException(
            text + " exists and is no recording; choose another name");
      }
      return file;
    }
  }

  private static Path output(String text) {
    if (Files.isDirectory(Path.of(text))) {
      throw new TypeConversionException(text + " is a folder; expected a file");
    }
    return Path.of(text);
  }
}
