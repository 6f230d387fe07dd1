package com.example.host;

import jakarta.servlet.DispatcherType;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UserDetailsService;
import org.springframework.security.core.userdetails.UsernameNotFoundException;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.HttpStatusEntryPoint;

/** HTTP Basic, for one administrator and the members. A member's principal is their id. */
@Configuration(proxyBeanMethods = false)
class SecurityConfiguration {
    static final String ADMIN_LOGIN = "admin";

    @Bean
    SecurityFilterChain rules(HttpSecurity http) {
        return http.authorizeHttpRequests(requests -> requests.dispatcherTypeMatchers(DispatcherType.ERROR)
                        .permitAll()
                        .requestMatchers(HttpMethod.POST, "/api/members")
                        .permitAll()
                        .requestMatchers("/api/admin/**")
                        .hasRole("ADMIN")
                        .requestMatchers("/api/matches/**")
                        .hasRole("MEMBER")
                        .anyRequest()
                        .denyAll())
                // With no cookie and no challenge, a browser keeps no credentials that another site could make it send.
                .httpBasic(basic -> basic.authenticationEntryPoint(new HttpStatusEntryPoint(HttpStatus.UNAUTHORIZED)))
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS))
                .csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .build();
    }

    @Bean
    PasswordEncoder passwordEncoder() {
        return PasswordEncoderFactories.createDelegatingPasswordEncoder();
    }

    @Bean
    UserDetailsService users(Members members, HostSettings settings, PasswordEncoder encoder) {
        String adminHash = encoder.encode(settings.adminPassword());
        return login -> login.equals(ADMIN_LOGIN)
                ? User.withUsername(ADMIN_LOGIN)
                        .password(adminHash)
                        .roles("ADMIN")
                        .build()
                : members.credentialsOf(login)
                        .map(member -> User.withUsername(member.id())
                                .password(member.passwordHash())
                                .roles("MEMBER")
                                .build())
                        .orElseThrow(() -> new UsernameNotFoundException("no such login"));
    }
}
