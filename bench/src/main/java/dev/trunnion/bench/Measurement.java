package dev.trunnion.bench;

import static java.util.Objects.requireNonNull;

import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * The mean time of a frame, the half-width of its 99.9% confidence interval, and what it allocates.
 */
record Measurement(double microseconds, double error, double bytes) {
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
                    .addProfiler(GCProfiler.class)
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    return new Measurement(
        result.getPrimaryResult().getScore(),
        result.getPrimaryResult().getScoreError(),
        requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore());
  }
}
