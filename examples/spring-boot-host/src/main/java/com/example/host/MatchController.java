package com.example.host;

import dev.fairmatch.jdbi.StoredMatching;
import dev.fairmatch.matching.IntroductionStatus;
import java.security.Principal;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** A member's own matches. The member is always the one who signed in, and never comes from the request. */
@RestController
@RequestMapping("/api/matches")
class MatchController {
    private final StoredMatching matching;
    private final Members members;

    /** It leaves out the score, from which a member could work out a partner's traits. */
    record Shown(
            String partnerId, String name, LocalDate date, String slot, IntroductionStatus status, boolean accepted) {}

    record Answered(IntroductionStatus status) {}

    MatchController(StoredMatching matching, Members members) {
        this.matching = matching;
        this.members = members;
    }

    @GetMapping("/today")
    List<Shown> today(Principal member) {
        return matching.today(member.getName()).stream()
                .map(match -> new Shown(
                        match.partnerId(),
                        members.nameOf(match.partnerId()),
                        match.date(),
                        match.slot(),
                        match.status(),
                        match.accepted()))
                .toList();
    }

    @PostMapping("/{date}/{partnerId}/accept")
    Answered accept(Principal member, @PathVariable LocalDate date, @PathVariable String partnerId) {
        return answered(matching.accept(member.getName(), partnerId, date));
    }

    @PostMapping("/{date}/{partnerId}/decline")
    Answered decline(Principal member, @PathVariable LocalDate date, @PathVariable String partnerId) {
        return answered(matching.decline(member.getName(), partnerId, date));
    }

    private static Answered answered(Optional<IntroductionStatus> status) {
        return status.map(Answered::new)
                .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND, "you have no such match"));
    }
}
