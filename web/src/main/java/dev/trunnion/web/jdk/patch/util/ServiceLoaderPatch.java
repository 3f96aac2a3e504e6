package dev.trunnion.web.jdk.patch.util;

import dev.trunnion.web.jdk.Patch;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * Adds {@code stream}. Unlike the JVM's, it makes each service even if only its class is wanted.
 */
@Patch("java.util.ServiceLoader")
public final class ServiceLoaderPatch {
  private record Made<S>(S service) implements ServiceLoader.Provider<S> {
    @Override
    public S get() {
      return service;
    }

    @Override
    @SuppressWarnings("unchecked") // It is the class of an S.
    public Class<? extends S> type() {
      return (Class<? extends S>) service.getClass();
    }
  }

  private ServiceLoaderPatch() {}

  @Patch.Instance
  public static <S> Stream<ServiceLoader.Provider<S>> stream(ServiceLoader<S> loader) {
    List<ServiceLoader.Provider<S>> providers = new ArrayList<>();
    loader.forEach(service -> providers.add(new Made<>(service)));
    return providers.stream();
  }
}
