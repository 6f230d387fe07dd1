package com.example.host;

import dev.fairmatch.settlement.ConflictException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.http.HttpStatus;
import org.springframework.http.ProblemDetail;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Tells a client what was wrong with its request. fairmatch's messages name the field and the value. */
@RestControllerAdvice
@Order(Ordered.HIGHEST_PRECEDENCE)
class Refusals {
    @ExceptionHandler
    ProblemDetail conflict(ConflictException refusal) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.CONFLICT, refusal.getMessage());
    }

    @ExceptionHandler
    ProblemDetail badValue(IllegalArgumentException refusal) {
        return badRequest(refusal.getMessage());
    }

    @ExceptionHandler
    ProblemDetail badFields(MethodArgumentNotValidException refusal) {
        return badRequest(refusal.getFieldErrors().stream()
                .map(error -> error.getField() + " " + error.getDefaultMessage())
                .sorted()
                .collect(Collectors.joining("; ")));
    }

    @ExceptionHandler(DataIntegrityViolationException.class)
    ProblemDetail unstorable() {
        return badRequest("a value cannot be stored, such as text with a NUL character");
    }

    private static ProblemDetail badRequest(@Nullable String detail) {
        return ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, detail);
    }
}
