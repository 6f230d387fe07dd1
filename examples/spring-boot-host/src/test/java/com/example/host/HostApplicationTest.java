package com.example.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.fairmatch.jdbi.Database;
import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.settlement.Item;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.Settlement;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.context.annotation.Import;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.client.RestClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The whole application, over HTTP and on a real PostgreSQL. */
@SpringBootTest(webEnvironment = SpringBootTest.WebEnvironment.RANDOM_PORT)
@Import(EmbeddedDatabase.class)
class HostApplicationTest {
    private static final Caller ADMIN = new Caller("admin", "admin", unique());
    private static final String GENERATE = "/api/admin/matches/generate";
    private static final String TODAY = "/api/matches/today";

    /** Each test's members seek only each other. */
    private final String gender = unique();

    private final String seller = "shops/east;" + unique();

    @LocalServerPort
    int port;

    @Autowired
    ServerProperties server;

    @Autowired
    HostSettings settings;

    @Autowired
    JdbcClient jdbc;

    @Autowired
    TransactionTemplate transactions;

    @Autowired
    Orders orders;

    @Autowired
    Database database;

    @Autowired
    StoredMatching matching;

    @Autowired
    Settlement settlement;

    private record Caller(String id, String login, String password) {}

    private record Reply(int status, JsonNode body) {}

    /** In the zone chosen it is about noon: the nightly run is due, and the date cannot change under a test. */
    @DynamicPropertySource
    static void settings(DynamicPropertyRegistry properties) {
        ZoneOffset zone = ZoneOffset.ofHours(12 - LocalTime.now(ZoneOffset.UTC).getHour());
        properties.add("host.zone", zone::getId);
        properties.add("host.admin-password", ADMIN::password);
    }

    @BeforeEach
    void theScheduleRunsTodayUnasked() {
        await().atMost(Duration.ofMinutes(2))
                .until(() -> matching.runOf(settings.today()).isPresent());
    }

    @Test
    void twoWhoAcceptAreMatched() {
        Caller ann = signUp("Ann");
        Caller bo = signUp("Bo <b>'보'");
        assertThat(post(ADMIN, GENERATE, null).body().path("pairs").asInt()).isOne();

        JsonNode shown = get(ann, TODAY).body();
        assertThat(shown).hasSize(1);
        assertThat(shown.get(0).path("name").asString()).isEqualTo("Bo <b>'보'");
        assertThat(shown.get(0).path("partnerId").asString()).isEqualTo(bo.id());
        assertThat(shown.get(0).propertyNames())
                .containsExactlyInAnyOrder("partnerId", "name", "date", "slot", "status", "accepted");
        assertThat(statusIn(answer(ann, bo, "accept"))).isEqualTo("PENDING");
        assertThat(statusIn(answer(bo, ann, "accept"))).isEqualTo("MATCHED");

        assertThat(post(ADMIN, GENERATE, null).body().path("pairs").asInt()).isZero();
        assertThat(get(ann, TODAY).body().findValuesAsString("status")).containsExactly("MATCHED");
    }

    @Test
    void onlyThePairCanSeeOrAnswerTheirMatch() {
        Caller ann = signUp("Ann");
        Caller bo = signUp("Bo");
        post(ADMIN, GENERATE, null);
        Caller cy = signUp("Cy");

        assertThat(get(cy, TODAY).body()).isEmpty();
        assertThat(answer(cy, ann, "accept").status()).isEqualTo(404);
        assertThat(answer(cy, bo, "decline").status()).isEqualTo(404);
        assertThat(answer(ADMIN, bo, "decline").status()).isEqualTo(403);
        assertThat(get(ann, TODAY).body().findValuesAsString("status")).containsExactly("PENDING");

        assertThat(statusIn(answer(bo, ann, "decline"))).isEqualTo("DECLINED");
        assertThat(statusIn(answer(ann, bo, "accept"))).isEqualTo("DECLINED");
        close(cy);
    }

    @Test
    void closingAnAccountInOurTableHidesItsMatchesAtOnce() {
        Caller ann = signUp("Ann");
        Caller bo = signUp("Bo");
        post(ADMIN, GENERATE, null);
        assertThat(get(ann, TODAY).body()).hasSize(1);

        close(bo);

        assertThat(get(ann, TODAY).body()).isEmpty();
        assertThat(get(bo, TODAY).status()).isEqualTo(401);
    }

    @Test
    void adminCallsNeedTheAdminsPassword() {
        Caller ann = signUp("Ann");

        for (String path : List.of(GENERATE, "/api/admin/sales")) {
            assertThat(post(null, path, null).status()).isEqualTo(401);
            assertThat(post(new Caller("admin", "admin", ann.password()), path, null)
                            .status())
                    .isEqualTo(401);
            assertThat(post(ann, path, null).status()).isEqualTo(403);
        }
        assertThat(get(ann, "/api/admin/sellers?id=" + seller).status()).isEqualTo(403);
        assertThat(get(null, TODAY).status()).isEqualTo(401);
        assertThat(post(null, "/api/members", form("login", ann.login())).status())
                .isEqualTo(409);
        assertThat(server.getAddress().isLoopbackAddress()).isTrue();
    }

    static Stream<Arguments> badForms() {
        return Stream.of(
                arguments("login", "admin", 409, "taken"),
                arguments("login", "Ann Lee", 400, "login"),
                arguments("password", "short", 400, "password"),
                arguments("password", "x".repeat(100), 400, "password"),
                arguments("name", "A\0", 400, "NUL"),
                arguments("gender", "any", 400, "gender"),
                arguments("born", "2999-01-01", 400, "born"),
                arguments("born", "1700-01-01", 400, "1700"),
                arguments("born", null, 400, "born"),
                arguments("ocean", List.of(1, 2), 400, "5"),
                arguments("ocean", List.of(1, 2, 3, 4, 500), 400, "100"),
                arguments("padding", "x".repeat(200_000), 400, "read"));
    }

    @ParameterizedTest(name = "{0}: {3}")
    @MethodSource("badForms")
    void aBadSignUpIsRefusedWithItsCause(String field, Object value, int status, String cause) {
        Reply reply = post(null, "/api/members", form(field, value));

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.body().path("detail").asString()).contains(cause);
    }

    @Test
    void aSaleIsRecordedOnceAndSettledLessItsFee() {
        String order = unique();

        assertThat(sell(order, "12.50").status()).isEqualTo(201);
        assertThat(sell(order, "12.50").status()).isEqualTo(200);
        assertThat(orders.place(
                        order,
                        seller,
                        Money.of("12.50", "USD"),
                        settings.today().plusDays(1)))
                .isFalse();
        assertThat(sell(order, "13.00").status()).isEqualTo(409);
        assertThat(sell(unique(), "0.001").status()).isEqualTo(400);
        assertThat(sell(unique(), "-1").status()).isEqualTo(400);
        settlement.tick(settings.today());

        assertThat(ordersOfSeller()).containsExactly(order);
        assertThat(get(ADMIN, "/api/admin/sellers?id=" + seller)
                        .body()
                        .at("/statements/0/payouts/minorUnits")
                        .asInt())
                .isEqualTo(1125);
        assertThat(database.auditSettlement()).isEmpty();
    }

    @Test
    void aSaleThatTheBooksRefuseLeavesNoOrder() {
        String order = unique();
        settlement.record(Item.sale(order, unique(), Money.of("1", "USD"), settings.today()));

        assertThat(sell(order, "2").status()).isEqualTo(409);

        assertThat(ordersOfSeller()).isEmpty();
    }

    @Test
    void aFailureLaterInOurTransactionLeavesNoSale() {
        String order = unique();

        assertThatIllegalStateException()
                .isThrownBy(() -> transactions.executeWithoutResult(transaction -> {
                    assertThat(orders.place(order, seller, Money.of("2", "USD"), settings.today()))
                            .isTrue();
                    throw new IllegalStateException("out of stock");
                }))
                .withMessage("out of stock");

        assertThat(ordersOfSeller()).isEmpty();
        assertThat(settlement.statementsOf(seller)).isEmpty();
        assertThat(sell(order, "3").status()).isEqualTo(201);
    }

    private static String unique() {
        return UUID.randomUUID().toString().substring(0, 18);
    }

    private Map<String, Object> form(String field, Object value) {
        Map<String, Object> form = new HashMap<>(Map.of(
                "login",
                unique(),
                "password",
                unique(),
                "name",
                "Someone",
                "gender",
                gender,
                "seeks",
                gender,
                "born",
                settings.today().minusYears(30).toString(),
                "ocean",
                List.of(80, 55, 85, 70, 25)));
        form.put(field, value);
        return form;
    }

    private Caller signUp(String name) {
        Map<String, Object> form = form("name", name);
        Reply reply = post(null, "/api/members", form);
        assertThat(reply.status()).isEqualTo(201);
        return new Caller(
                reply.body().path("id").asString(), (String) form.get("login"), (String) form.get("password"));
    }

    private void close(Caller member) {
        jdbc.sql("UPDATE members SET closed_at = now() WHERE id = ?")
                .param(member.id())
                .update();
    }

    private Reply answer(Caller member, Caller partner, String answer) {
        return post(member, "/api/matches/" + settings.today() + "/" + partner.id() + "/" + answer, null);
    }

    private static String statusIn(Reply reply) {
        return reply.body().path("status").asString();
    }

    private Reply sell(String order, String amount) {
        return post(
                ADMIN,
                "/api/admin/sales",
                Map.of("orderId", order, "sellerId", seller, "amount", amount, "currency", "USD"));
    }

    private List<String> ordersOfSeller() {
        return jdbc.sql("SELECT id FROM orders WHERE seller_id = ?")
                .param(seller)
                .query(String.class)
                .list();
    }

    private Reply get(Caller caller, String path) {
        return send(HttpMethod.GET, caller, path, null);
    }

    private Reply post(Caller caller, String path, Object body) {
        return send(HttpMethod.POST, caller, path, body);
    }

    private Reply send(HttpMethod method, Caller caller, String path, Object body) {
        RestClient.RequestBodySpec request =
                RestClient.create("http://127.0.0.1:" + port).method(method).uri(path);
        if (caller != null) {
            request.headers(headers -> headers.setBasicAuth(caller.login(), caller.password()));
        }
        if (body != null) {
            request.contentType(MediaType.APPLICATION_JSON).body(body);
        }
        return request.exchange((sent, reply) -> new Reply(
                reply.getStatusCode().value(),
                JsonMapper.shared().readTree(reply.getBody().readAllBytes())));
    }
}
