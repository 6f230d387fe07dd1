package dev.fairmatch.cli.files;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.UUID;

/** Writes beside the target and then renames, so that a failure leaves what was there. */
final class WholeFile implements Destination {
    private final Path target;

    private WholeFile(Path target) {
        this.target = target;
    }

    static Destination checked(Path file, List<Path> others) {
        if (Files.isDirectory(file)) {
            throw new BadInput(file + ": is a folder; name a file to write");
        }
        boolean isDescriptor =
                file.toAbsolutePath().normalize().toString().matches("/dev/std(out|err)|/(dev|proc/\\w+)/fd/\\d+");
        if (isDescriptor || (Files.exists(file) && !Files.isRegularFile(file))) {
            // A rename would replace a pipe or a device, or the file to which output is redirected.
            return content -> {
                try (OutputStream stream = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                    Destination.of(stream).write(content);
                }
            };
        }
        try {
            Path target = realPath(file);
            for (Path other : others) {
                if (Files.exists(other)
                        ? Files.exists(target) && Files.isSameFile(target, other)
                        : target.equals(other.toAbsolutePath())) {
                    throw new BadInput(file + ": this command also uses that file, so writing it would lose it");
                }
            }
            if (!Files.isDirectory(target.resolveSibling("."))) {
                throw new NoSuchFileException(file.toString());
            }
            if (!Files.isWritable(target.resolveSibling(".")) || (Files.exists(target) && !Files.isWritable(target))) {
                throw new AccessDeniedException(file.toString());
            }
            return new WholeFile(target);
        } catch (IOException e) {
            throw BadInput.of(file, e);
        }
    }

    @Override
    public void write(Content content) throws IOException {
        Path draft = target.resolveSibling(".fairmatch-" + UUID.randomUUID() + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            try (FileOutputStream stream = new FileOutputStream(draft.toFile())) {
                PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
                if (view != null && Files.exists(target)) {
                    view.setPermissions(Files.getPosixFilePermissions(target));
                }
                Destination.of(stream).write(content);
                stream.getFD().sync();
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Follows links, so that the file behind one is replaced and the link is kept. */
    private static Path realPath(Path file) throws IOException {
        try {
            return file.toRealPath();
        } catch (NoSuchFileException e) {
            return file.toAbsolutePath();
        }
    }
}
