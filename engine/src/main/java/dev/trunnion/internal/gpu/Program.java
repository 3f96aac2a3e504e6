package dev.trunnion.internal.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL41C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL41C.GL_FALSE;
import static org.lwjgl.opengl.GL41C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL41C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL41C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL41C.glAttachShader;
import static org.lwjgl.opengl.GL41C.glCompileShader;
import static org.lwjgl.opengl.GL41C.glCreateProgram;
import static org.lwjgl.opengl.GL41C.glCreateShader;
import static org.lwjgl.opengl.GL41C.glDeleteShader;
import static org.lwjgl.opengl.GL41C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL41C.glGetProgrami;
import static org.lwjgl.opengl.GL41C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL41C.glGetShaderi;
import static org.lwjgl.opengl.GL41C.glGetUniformLocation;
import static org.lwjgl.opengl.GL41C.glLinkProgram;
import static org.lwjgl.opengl.GL41C.glShaderSource;
import static org.lwjgl.opengl.GL41C.glUniform1f;
import static org.lwjgl.opengl.GL41C.glUniform1i;
import static org.lwjgl.opengl.GL41C.glUniform4f;
import static org.lwjgl.opengl.GL41C.glUniform4fv;
import static org.lwjgl.opengl.GL41C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL41C.glUseProgram;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4dc;
import org.lwjgl.system.MemoryStack;

/** A linked vertex and fragment shader. The setters apply to the program in use. */
public final class Program {
  private final int handle = glCreateProgram();
  private final Map<String, Integer> locations = new HashMap<>();

  /** Builds a program. Each stage is the concatenation of resources that lie beside a class. */
  public Program(Class<?> beside, List<String> vertex, List<String> fragment) {
    attach(GL_VERTEX_SHADER, beside, vertex);
    attach(GL_FRAGMENT_SHADER, beside, fragment);
    glLinkProgram(handle);
    if (glGetProgrami(handle, GL_LINK_STATUS) == GL_FALSE) {
      throw new IllegalStateException(
          "Cannot link " + vertex + " with " + fragment + ": " + glGetProgramInfoLog(handle));
    }
  }

  public void use() {
    glUseProgram(handle);
  }

  public void set(String name, int value) {
    glUniform1i(location(name), value);
  }

  public void set(String name, boolean value) {
    set(name, value ? 1 : 0);
  }

  public void set(String name, double value) {
    glUniform1f(location(name), (float) value);
  }

  public void set(String name, double x, double y, double z, double w) {
    glUniform4f(location(name), (float) x, (float) y, (float) z, (float) w);
  }

  public void set(String name, Matrix4dc matrix) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      glUniformMatrix4fv(location(name), false, matrix.get(stack.mallocFloat(16)));
    }
  }

  public void setVec4Array(String name, float[] values) {
    glUniform4fv(location(name), values);
  }

  private int location(String name) {
    Integer location = locations.get(name);
    if (location == null) {
      location = glGetUniformLocation(handle, name);
      locations.put(name, location);
    }
    return location;
  }

  private void attach(int stage, Class<?> beside, List<String> resources) {
    StringBuilder source = new StringBuilder("#version 410 core\n");
    for (String resource : resources) {
      try (InputStream in = requireNonNull(beside.getResourceAsStream(resource), resource)) {
        source.append("#line 1\n").append(new String(in.readAllBytes(), UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    int shader = glCreateShader(stage);
    glShaderSource(shader, source);
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      throw new IllegalStateException(
          "Cannot compile " + resources + ": " + glGetShaderInfoLog(shader));
    }
    glAttachShader(handle, shader);
    glDeleteShader(shader);
  }
}
