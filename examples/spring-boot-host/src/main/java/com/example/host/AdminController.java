package com.example.host;

import dev.fairmatch.jdbi.RunRecord;
import dev.fairmatch.jdbi.schedule.Schedule;
import dev.fairmatch.settlement.Money;
import dev.fairmatch.settlement.SellerStanding;
import dev.fairmatch.settlement.Settlement;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What only the administrator may do. */
@RestController
@RequestMapping("/api/admin")
class AdminController {
    private final Schedule schedule;
    private final Orders orders;
    private final Settlement settlement;
    private final HostSettings settings;

    record Sale(
            @NotBlank @Size(max = 256) String orderId,
            @NotBlank @Size(max = 256) String sellerId,
            @NotBlank @Size(max = 30) String amount,
            @NotBlank String currency) {}

    AdminController(Schedule schedule, Orders orders, Settlement settlement, HostSettings settings) {
        this.schedule = schedule;
        this.orders = orders;
        this.settlement = settlement;
        this.settings = settings;
    }

    /** Runs today's match. If it has run, members keep what they have, and any room that is left is filled. */
    @PostMapping("/matches/generate")
    RunRecord generate() {
        return schedule.topUpNow();
    }

    @PostMapping("/sales")
    ResponseEntity<Void> sell(@Valid @RequestBody Sale sale) {
        boolean isNew = orders.place(
                sale.orderId(), sale.sellerId(), Money.of(sale.amount(), sale.currency()), settings.today());
        return ResponseEntity.status(isNew ? HttpStatus.CREATED : HttpStatus.OK).build();
    }

    /** The id is not in the path, where one with a slash or a semicolon would be refused. */
    @GetMapping("/sellers")
    SellerStanding seller(@RequestParam String id) {
        return settlement.explain(id, settings.today());
    }
}
