package dev.trunnion.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles {@code src/main/java} against the engine and the jars in {@code libs}. */
public final class ScriptCompiler {
  private final Path project;
  private final Libraries libraries;
  private final List<Path> classPath;
  private volatile boolean isWarm;

  /** Makes a compiler for a project. All that it loads shares one copy of the libraries. */
  public ScriptCompiler(Path project) throws IOException {
    this.project = project;
    libraries =
        new Libraries(
            filesIn(project.resolve("libs"), ".jar"), project.resolve("src/main/resources"));
    classPath = new ArrayList<>(libraries.jars);
    Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .map(Path::of)
        .forEach(classPath::add);
  }

  /** Lists the source files as they are now. */
  public List<Path> sources() throws IOException {
    return filesIn(project.resolve("src/main/java"), ".java");
  }

  /**
   * Runs the compiler for nothing if it has not run yet, since its first run is by far its slowest.
   */
  public void warmUp() {
    try {
      List<Path> sources = sources();
      if (!isWarm && !sources.isEmpty()) {
        compile(sources, warnings -> {});
      }
    } catch (IOException | UncheckedIOException | CompileException reportedByTheNextLoad) {
      isWarm = true;
    }
  }

  /**
   * Returns a loader of a project's classes, compiling them if need be.
   *
   * @param onWarnings given the compiler's report when it has one but succeeds
   * @throws CompileException if they do not compile
   */
  public ScriptLoader load(Consumer<String> onWarnings) throws IOException {
    List<Path> sources = sources();

    Map<String, byte[]> classes = Map.of();
    if (!sources.isEmpty()) {
      ClassCache cache = new ClassCache(project.resolve("build/scripts.jar"), sources, classPath);
      classes = cache.read();
      if (classes.isEmpty()) {
        classes = compile(sources, onWarnings);
        // A source saved meanwhile would leave these classes under the fingerprint of others.
        if (cache.isCurrent(sources())) {
          cache.write(classes);
        }
      }
    }
    return new ScriptLoader(classes, libraries);
  }

  private Map<String, byte[]> compile(List<Path> sources, Consumer<String> onWarnings)
      throws IOException {
    isWarm = true;
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new CompileException(
          "Scripts need a JDK to compile, but this is only a Java runtime; set JAVA_HOME to a JDK, 17 or later");
    }
    String path =
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    List<String> options = List.of("-g", "-proc:none", "-implicit:none", "-classpath", path);
    StringWriter report = new StringWriter();
    Map<String, byte[]> classes = new TreeMap<>();
    try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, UTF_8)) {
      List<JavaFileObject> units = new ArrayList<>();
      for (Path source : sources) {
        units.add(new SourceFile(source));
      }
      // With no listener, the compiler prints its diagnostics exactly as the javac command does.
      if (!compiler
          .getTask(report, intoMemory(files, classes), null, options, null, units)
          .call()) {
        throw new CompileException(report.toString().stripTrailing());
      }
    }
    if (!report.toString().isBlank()) {
      onWarnings.accept(report.toString().stripTrailing());
    }
    return classes;
  }

  private static JavaFileManager intoMemory(JavaFileManager files, Map<String, byte[]> classes) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:///output.class"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }
    };
  }

  /** Skips hidden files, which editors leave beside the real ones as locks and backups. */
  private static List<Path> filesIn(Path folder, String ending) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(
              file ->
                  file.toString().endsWith(ending)
                      && !file.getFileName().toString().startsWith("."))
          .filter(Files::isRegularFile)
          .sorted()
          .toList();
    }
  }
}
