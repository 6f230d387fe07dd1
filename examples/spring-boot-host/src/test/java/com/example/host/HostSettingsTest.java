package com.example.host;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.boot.test.context.ConfigDataApplicationContextInitializer;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.core.env.StandardEnvironment;

class HostSettingsTest {
    @ParameterizedTest
    @ValueSource(strings = {"unrelated=1", "host.admin-password=", "host.admin-password=short"})
    void withoutAGoodAdminPasswordNothingStarts(String property) {
        new ApplicationContextRunner()
                .withInitializer(new ConfigDataApplicationContextInitializer())
                .withInitializer(context -> context.getEnvironment()
                        .getPropertySources()
                        .remove(StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME))
                .withUserConfiguration(OnlySettings.class)
                .withPropertyValues(property)
                .run(context ->
                        assertThat(context).getFailure().rootCause().hasMessageContaining("HOST_ADMIN_PASSWORD"));
    }

    @EnableConfigurationProperties(HostSettings.class)
    static class OnlySettings {}
}
