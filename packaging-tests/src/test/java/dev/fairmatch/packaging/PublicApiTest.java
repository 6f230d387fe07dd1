package dev.fairmatch.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExportsTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads each library's source, so a new module is checked as soon as it exists. */
class PublicApiTest {
    private static final Path ROOT = Path.of("..");

    static List<String> libraries() throws IOException {
        return filesIn(ROOT).stream()
                .filter(folder -> Files.exists(folder.resolve("pom.xml")))
                .map(folder -> folder.getFileName().toString())
                .filter(name -> name.endsWith("-core") || name.startsWith("adapters-"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void isInTheBom(String library) throws IOException {
        assertThat(Files.readString(ROOT.resolve("bom/pom.xml"))).contains("<artifactId>" + library + "</artifactId>");
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void exportsInternalPackagesToNobodyButOurOwnModules(String library) throws IOException {
        assertThat(exportsOf(library))
                .isNotEmpty()
                .filteredOn(export -> export.getPackageName().toString().matches(".*\\.internal(\\..*)?"))
                .allSatisfy(export -> assertThat(export.getModuleNames())
                        .as("%s", export)
                        .isNotEmpty()
                        .allMatch(friend -> friend.toString().startsWith("dev.fairmatch.")));
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void everyExportedPackageAndPublicTypeHasJavadoc(String library) throws IOException {
        List<String> undocumented = new ArrayList<>();
        for (ExportsTree export : exportsOf(library)) {
            if (export.getModuleNames() == null) {
                String name = export.getPackageName().toString();
                Path folder = sourceOf(library).resolve(name.replace('.', '/'));
                assertThat(folder.resolve("package-info.java")).content().contains("/**");
                List<Path> files = filesIn(folder).stream()
                        .filter(file -> file.toString().endsWith(".java"))
                        .toList();
                parse(
                        files,
                        (unit, trees) -> unit.getTypeDecls()
                                .forEach(type -> findUndocumented(
                                        new TreePath(new TreePath(unit), type), name, trees, undocumented)));
            }
        }

        assertThat(undocumented).isEmpty();
    }

    private static void findUndocumented(TreePath path, String owner, Trees trees, List<String> found) {
        if (path.getLeaf() instanceof ClassTree type
                && (type.getModifiers().getFlags().contains(Modifier.PUBLIC)
                        || type.getModifiers().getFlags().contains(Modifier.PROTECTED)
                        || path.getParentPath().getLeaf().getKind() == Tree.Kind.INTERFACE)) {
            String name = owner + "." + type.getSimpleName();
            String comment = trees.getDocComment(path);
            if (comment == null || comment.isBlank()) {
                found.add(name);
            }
            type.getMembers().forEach(member -> findUndocumented(new TreePath(path, member), name, trees, found));
        }
    }

    private static List<ExportsTree> exportsOf(String library) throws IOException {
        List<ExportsTree> exports = new ArrayList<>();
        parse(
                List.of(sourceOf(library).resolve("module-info.java")),
                (unit, trees) -> unit.getModule().getDirectives().stream()
                        .filter(ExportsTree.class::isInstance)
                        .forEach(export -> exports.add((ExportsTree) export)));
        return exports;
    }

    private static void parse(List<Path> files, BiConsumer<CompilationUnitTree, Trees> reader) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, manager, null, null, null, manager.getJavaFileObjectsFromPaths(files));
            task.parse().forEach(unit -> reader.accept(unit, Trees.instance(task)));
        }
    }

    private static Path sourceOf(String library) {
        return ROOT.resolve(library).resolve("src/main/java");
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
