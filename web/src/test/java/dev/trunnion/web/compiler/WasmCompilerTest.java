package dev.trunnion.web.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.trunnion.asset.Problem;
import dev.trunnion.asset.internal.Resources;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ResourceBundle;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class WasmCompilerTest {
  /** Stands for the engine, which is on the class path of the tools and is no class of the game. */
  static final class Schema {
    static void read(Class<?> type) {
      System.out.println(type.getDeclaredFields().length);
    }
  }

  public static final class Online {
    public static void main(String[] arguments) throws Exception {
      Schema.read(Online.class);
      System.out.println(new Random(1).nextGaussian());
      System.out.println(new Random(1).nextGaussian(2, 3));
      System.out.println(new SplittableRandom(1).nextGaussian());
      System.out.println(Class.forName(arguments[0]));
      System.out.println(Online.class.getDeclaredField("speed"));
      System.out.println(Online.class.getMethod("jump"));
      System.out.println(ResourceBundle.getBundle("texts"));
      if (arguments.length > 0) {
        new ProcessBuilder("ls").start();
      } else {
        Thread.sleep(1);
      }
    }
  }

  @Test
  void whatABrowserLacksIsReportedOnceAtTheGamesLine() throws Exception {
    String name = Online.class.getName();
    byte[] bytecode = Resources.bytesOf(Online.class, "/" + name.replace('.', '/') + ".class");

    List<Problem> problems =
        WasmCompiler.check(
            new WasmCompiler.Program(
                name, Map.of(name, bytecode), List.of(), getClass().getClassLoader()),
            share -> {});

    assertThat(problems)
        .allMatch(
            problem -> problem.file().endsWith("/WasmCompilerTest.java") && problem.line() > 0)
        .extracting(problem -> problem.message().split(";", -1)[0])
        .containsExactly(
            "a browser has no java.util.random.RandomGenerator.nextGaussian(double, double)",
            "a browser has no java.util.random.RandomGenerator.nextGaussian()",
            "a browser has no java.lang.Class.forName(String)",
            "a browser has no java.lang.Class.getDeclaredField(String)",
            "a browser has no java.lang.Class.getMethod(String, Class[])",
            "a browser has no java.util.ResourceBundle.getBundle(String)",
            "a browser has no java.lang.ProcessBuilder",
            "a browser has no java.lang.Thread.sleep(long)");
    assertThat(problems.get(0).message()).contains("mean + deviation * random.nextGaussian()");
  }
}
