package dev.trunnion.importer.gltf;

import dev.trunnion.importer.files.ImportException;
import java.nio.ByteBuffer;
import java.util.stream.Stream;

/** The types of the numbers in a glTF accessor. */
enum ComponentType {
  BYTE(5120, 1),
  UNSIGNED_BYTE(5121, 1),
  SHORT(5122, 2),
  UNSIGNED_SHORT(5123, 2),
  UNSIGNED_INT(5125, 4),
  FLOAT(5126, 4);

  final int code;
  final int bytes;

  ComponentType(int code, int bytes) {
    this.code = code;
    this.bytes = bytes;
  }

  static ComponentType of(int code) {
    return Stream.of(values())
        .filter(type -> type.code == code)
        .findFirst()
        .orElseThrow(() -> ImportException.damaged("model", "a componentType is " + code));
  }

  double read(ByteBuffer data, int at, boolean isNormalized) {
    return switch (this) {
      case BYTE -> scaled(data.get(at), isNormalized, Byte.MAX_VALUE);
      case UNSIGNED_BYTE -> scaled(Byte.toUnsignedInt(data.get(at)), isNormalized, 255);
      case SHORT -> scaled(data.getShort(at), isNormalized, Short.MAX_VALUE);
      case UNSIGNED_SHORT -> scaled(data.getChar(at), isNormalized, 65_535);
      case UNSIGNED_INT -> Integer.toUnsignedLong(data.getInt(at));
      case FLOAT -> data.getFloat(at);
    };
  }

  private static float scaled(int value, boolean isNormalized, int largest) {
    return isNormalized ? Math.max((float) value / largest, -1) : value;
  }
}
