package dev.trunnion.web.jdk.patch.util;

import dev.trunnion.web.jdk.Patch;
import java.util.DoubleSummaryStatistics;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** Sums with compensation, as the JVM's streams do. */
@Patch("java.util.stream.doubleimpl.SimpleDoubleStreamImpl")
public final class SimpleDoubleStreamImplPatch {
  private SimpleDoubleStreamImplPatch() {}

  @Patch.Instance
  public static double sum(DoubleStream stream) {
    return stream.summaryStatistics().getSum();
  }

  @Patch.Instance
  public static OptionalDouble average(DoubleStream stream) {
    DoubleSummaryStatistics all = stream.summaryStatistics();
    return all.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(all.getAverage());
  }
}
