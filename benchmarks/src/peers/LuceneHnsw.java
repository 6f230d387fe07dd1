import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.document.KnnFloatVectorField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.search.AcceptDocs;
import org.apache.lucene.search.TopKnnCollector;
import org.apache.lucene.search.knn.KnnSearchStrategy;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.util.BitSetIterator;
import org.apache.lucene.util.FixedBitSet;
import org.apache.lucene.util.VectorUtil;

/**
 * Approximate shortlists from Lucene's HNSW index, filtered to each member's eligible candidates. Needs JDK 21 or later.
 *
 * <p>Takes a generated members file, its exact shortlists, a folder for the index and a number of threads. Prints a line
 * for each setting: the search's width, its filter threshold, the seconds to index, the seconds to search for everyone
 * (extrapolated from a sample, whose filters are made untimed) and the recall.
 */
final class LuceneHnsw {
    private static final int TOP = 9;
    private static final int SAMPLE = 4000;

    private record Member(String id, String gender, int age, String seeks, int youngest, int oldest, float[] unit) {
        static Member parse(String line) {
            String[] cells = line.split(",");
            float[] traits = new float[cells.length - 6];
            IntStream.range(0, traits.length).forEach(i -> traits[i] = Float.parseFloat(cells[6 + i]));
            return new Member(
                    cells[0],
                    cells[1].intern(),
                    Integer.parseInt(cells[2]),
                    cells[3].intern(),
                    Integer.parseInt(cells[4]),
                    Integer.parseInt(cells[5]),
                    VectorUtil.l2normalize(traits));
        }

        boolean accepts(Member other) {
            return other != this
                    && youngest <= other.age
                    && other.age <= oldest
                    && (seeks.equals("any") || seeks.equals(other.gender));
        }
    }

    public static void main(String[] args) throws IOException {
        System.setProperty(
                "java.util.concurrent.ForkJoinPool.common.parallelism", "" + (Integer.parseInt(args[3]) - 1));
        List<Member> members =
                Files.lines(Path.of(args[0])).skip(1).map(Member::parse).toList();
        List<Member> askers = members.subList(0, Math.min(SAMPLE, members.size()));
        List<FixedBitSet> filters =
                askers.parallelStream().map(asker -> eligible(asker, members)).toList();
        Set<String> askerIds = askers.stream().map(Member::id).collect(Collectors.toSet());
        Map<String, Set<String>> exact = Files.lines(Path.of(args[1]))
                .map(line -> line.split(","))
                .filter(cells -> askerIds.contains(cells[0]))
                .collect(Collectors.groupingBy(
                        cells -> cells[0], Collectors.mapping(cells -> cells[1], Collectors.toSet())));
        double wanted = exact.values().stream().mapToInt(Set::size).sum();

        long began = System.nanoTime();
        LeafReader index = index(members, new MMapDirectory(Path.of(args[2])));
        double indexing = (System.nanoTime() - began) / 1e9;
        for (int width : new int[] {TOP, 30, 100}) {
            for (int filterThreshold : new int[] {0, 60}) {
                double fastest = Double.MAX_VALUE;
                long found = 0;
                for (int round = 0; round < 3; round++) {
                    began = System.nanoTime();
                    found = IntStream.range(0, askers.size())
                            .parallel()
                            .mapToLong(i -> search(index, askers.get(i), filters.get(i), width, filterThreshold)
                                    .filter(doc -> exact.getOrDefault(askers.get(i).id, Set.of())
                                            .contains(members.get(doc).id))
                                    .count())
                            .sum();
                    fastest = Math.min(fastest, (System.nanoTime() - began) / 1e9 * members.size() / askers.size());
                }
                System.out.println(
                        width + " " + filterThreshold + " " + indexing + " " + fastest + " " + found / wanted);
            }
        }
    }

    private static FixedBitSet eligible(Member asker, List<Member> members) {
        FixedBitSet eligible = new FixedBitSet(members.size());
        for (int doc = 0; doc < members.size(); doc++) {
            if (asker.accepts(members.get(doc)) && members.get(doc).accepts(asker)) {
                eligible.set(doc);
            }
        }
        return eligible;
    }

    /** One segment, in which a document's number is the member's place. */
    private static LeafReader index(List<Member> members, Directory folder) throws IOException {
        IndexWriterConfig config = new IndexWriterConfig()
                .setOpenMode(IndexWriterConfig.OpenMode.CREATE)
                .setRAMBufferSizeMB(1900);
        try (IndexWriter writer = new IndexWriter(folder, config)) {
            for (Member member : members) {
                writer.addDocument(
                        List.of(new KnnFloatVectorField("traits", member.unit, VectorSimilarityFunction.DOT_PRODUCT)));
            }
        }
        return DirectoryReader.open(folder).leaves().getFirst().reader();
    }

    private static IntStream search(
            LeafReader index, Member asker, FixedBitSet eligible, int width, int filterThreshold) {
        TopKnnCollector top =
                new TopKnnCollector(width, Integer.MAX_VALUE, new KnnSearchStrategy.Hnsw(filterThreshold));
        try {
            index.searchNearestVectors(
                    "traits",
                    asker.unit,
                    top,
                    AcceptDocs.fromIteratorSupplier(() -> new BitSetIterator(eligible, 0), null, eligible.length()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Arrays.stream(top.topDocs().scoreDocs).limit(TOP).mapToInt(hit -> hit.doc);
    }
}
