package dev.fairmatch.internal.vector;

import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads the Vector API kernel by name, because linking to it fails on a JVM that lacks the module. */
final class SimdLoader {
    private static final Logger LOG = LoggerFactory.getLogger(SimdLoader.class);

    private SimdLoader() {}

    static Optional<Kernel> load() {
        Optional<Module> vectorApi = ModuleLayer.boot().findModule("jdk.incubator.vector");
        if (vectorApi.isEmpty()) {
            LOG.info("Using the plain kernel. For a faster one, start Java with --add-modules jdk.incubator.vector");
            return Optional.empty();
        }
        if (!System.getProperty("java.vm.info", "").matches("(mixed|compiled) mode(?!.*emulated-client).*")) {
            LOG.info("Using the plain kernel: without an optimising compiler, the Vector API is the slower one");
            return Optional.empty();
        }
        SimdLoader.class.getModule().addReads(vectorApi.get());
        try {
            return Optional.of(Class.forName(SimdLoader.class.getPackageName() + ".SimdKernel")
                    .asSubclass(Kernel.class)
                    .getDeclaredConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException | LinkageError e) {
            LOG.warn("Using the plain kernel: the Vector API kernel does not run on this JVM", e);
            return Optional.empty();
        }
    }
}
