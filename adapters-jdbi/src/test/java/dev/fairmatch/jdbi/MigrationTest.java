package dev.fairmatch.jdbi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MigrationTest {
    private final TestSchema schema = new TestSchema();

    @AfterEach
    void drop() {
        schema.close();
    }

    @Test
    void ofNodesThatStartTogetherOneMigrates() {
        ExecutorService nodes = Executors.newCachedThreadPool();
        List<CompletableFuture<Integer>> starts = Stream.generate(
                        () -> CompletableFuture.supplyAsync(schema.database::migrate, nodes))
                .limit(6)
                .toList();
        nodes.shutdown();

        assertThat(starts.stream().map(CompletableFuture::join).filter(applied -> applied > 0))
                .hasSize(1);
    }

    @Test
    void thePrintedSqlMakesTheSameSchemaInOneGoOrInSteps() {
        String whole = Database.migrationSql(schema.name, 0);
        String rest = Database.migrationSql(schema.name, 1);
        schema.execute(whole.substring(0, whole.length() - rest.length()));
        assertThatThrownBy(schema.database::settlementStore)
                .hasMessageContaining("is at version 1")
                .hasMessageContaining("migrate it first");

        schema.execute(rest);
        assertThat(schema.database.migrate()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            INSERT INTO $schema.schema_version VALUES (999, 'x')               | upgrade fairmatch
            UPDATE $schema.schema_version SET checksum = 'x' WHERE version = 1 | made by a script other than
            """)
    void aNewerOrAlteredSchemaIsRefused(String change, String message) {
        schema.database.migrate();
        schema.execute(change);
        Database restarted = schema.database.inSchema(schema.name);

        assertThatThrownBy(restarted::migrate).hasMessageContaining(message);
        assertThatThrownBy(() -> StoredMatching.builder(restarted)).hasMessageContaining(message);
    }

    @Test
    void aMigrationThatFailsLeavesNothing() {
        schema.execute("CREATE SCHEMA $schema; CREATE TABLE $schema.payout ()");

        assertThatThrownBy(schema.database::migrate)
                .isInstanceOf(DatabaseException.class)
                .hasMessageContaining("payout");
        assertThat(schema.column("SELECT tablename FROM pg_tables WHERE schemaname = '$schema'"))
                .containsExactly("payout");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Upper", "a\"; DROP", "pg_x", "1st"})
    void aSchemasNameIsPlain(String name) {
        assertThatIllegalArgumentException().isThrownBy(() -> schema.database.inSchema(name));
    }

    @Test
    void aBadUrlIsRefusedWithoutShowingIt() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Database.connect("postgres://app:secret@localhost/shop", null))
                .withMessageNotContaining("secret");
    }
}
