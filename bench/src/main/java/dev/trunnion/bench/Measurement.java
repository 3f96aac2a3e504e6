package dev.trunnion.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The mean time of a frame, and the half-width of its 99.9% confidence interval. */
record Measurement(double microseconds, double error) {
  private static final int COUNTED_FRAMES = 50;

  /** Counts what our frames allocate. JMH's own profiler would add the harness's bytes to them. */
  static double bytesPerFrame(Workload workload) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Stage stage = Engine.TRUNNION.build(workload.forest());
    stage.frame(0);
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int frame = 1; frame <= COUNTED_FRAMES; frame++) {
      stage.frame(frame);
    }
    return (double) (threads.getCurrentThreadAllocatedBytes() - before) / COUNTED_FRAMES;
  }

  static Measurement take(Workload workload, Engine engine, boolean quick) throws RunnerException {
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(FrameBenchmark.class.getName())
                    .param("workload", workload.name())
                    .param("engine", engine.name())
                    .forks(quick ? 1 : 3)
                    .warmupIterations(quick ? 2 : 4)
                    .warmupTime(TimeValue.seconds(1))
                    .measurementIterations(quick ? 4 : 5)
                    .measurementTime(TimeValue.seconds(1))
                    .jvmArgsAppend("-Xms1g", "-Xmx1g")
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    return new Measurement(
        result.getPrimaryResult().getScore(), result.getPrimaryResult().getScoreError());
  }
}
