package com.example.host;

import dev.fairmatch.matching.Gender;
import dev.fairmatch.matching.Member;
import dev.fairmatch.matching.Seeks;
import dev.fairmatch.matching.TraitSet;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Lets anyone of age become a member. */
@RestController
class SignUpController {
    private static final int ADULT = 18;

    private final Members members;
    private final PasswordEncoder encoder;
    private final HostSettings settings;

    record SignUp(
            @NotNull @Pattern(regexp = Members.LOGIN) String login,

            @NotBlank @Size(min = HostSettings.SHORTEST_PASSWORD)
            String password,

            @NotBlank @Size(max = 100) String name,
            @NotBlank @Size(max = 30) String gender,
            @NotBlank @Size(max = 100) String seeks,
            @NotNull LocalDate born,
            @NotNull List<@NotNull Double> ocean) {
        /** Keeps the password and traits out of logs. */
        @Override
        public String toString() {
            return "SignUp[" + login + "]";
        }
    }

    record Created(String id) {}

    SignUpController(Members members, PasswordEncoder encoder, HostSettings settings) {
        this.members = members;
        this.encoder = encoder;
        this.settings = settings;
    }

    @PostMapping("/api/members")
    @ResponseStatus(HttpStatus.CREATED)
    Created signUp(@Valid @RequestBody SignUp form) {
        // fairmatch's own types refuse now what a run would count as a faulty member.
        Member profile = Member.builder(UUID.randomUUID().toString())
                .gender(new Gender(form.gender()))
                .seeks(Seeks.parse(form.seeks()))
                .birthDate(form.born())
                .traits(TraitSet.OCEAN.of(
                        form.ocean().stream().mapToDouble(trait -> trait).toArray()))
                .build();
        int age = profile.ageOn(settings.today());
        if (age < ADULT || age >= Member.MAX_AGE) {
            throw new IllegalArgumentException("born must be the birth date of an adult, was " + form.born());
        }
        if (form.login().equals(SecurityConfiguration.ADMIN_LOGIN)
                || !members.add(profile, form.name(), form.login(), encoder.encode(form.password()))) {
            throw new ResponseStatusException(HttpStatus.CONFLICT, "that login is taken");
        }
        return new Created(profile.id());
    }
}
